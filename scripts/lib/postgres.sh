# shellcheck shell=bash
# A throwaway PostgreSQL on loopback, which goes when the script ends.

# PostgreSQL refuses to run as root.
as_postgres() {
  if [[ $EUID == 0 ]]; then
    (cd / && setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups "$@")
  else
    "$@"
  fi
}

stop_postgres() {
  as_postgres pg_ctl stop --silent --mode immediate --pgdata "$postgres_folder/data" || true
  rm -rf "$postgres_folder"
}

restart_postgres() {
  as_postgres pg_ctl restart --silent --wait --mode immediate --pgdata "$1/data" --log "$1/log"
}

# Leaves its address in ZEN2PLAY_TEST_POSTGRES, and a command that restarts it in
# ZEN2PLAY_TEST_POSTGRES_RESTART. Arguments are settings for the server.
start_postgres() {
  step "Starting a throwaway PostgreSQL"
  postgres_folder=$(mktemp -d)
  trap stop_postgres EXIT
  local password=$RANDOM$RANDOM$RANDOM$RANDOM port
  echo "$password" >"$postgres_folder/password"
  [[ $EUID != 0 ]] || chown -R nobody "$postgres_folder"
  as_postgres initdb --pgdata "$postgres_folder/data" --username zen2play --auth scram-sha-256 \
    --pwfile "$postgres_folder/password" --encoding UTF8 --no-locale --no-sync >/dev/null

  for _ in 1 2 3 4 5; do
    port=$((20000 + RANDOM % 10000))
    if as_postgres pg_ctl start --silent --wait --pgdata "$postgres_folder/data" --log "$postgres_folder/log" \
      --options "-h 127.0.0.1 -p $port -k $postgres_folder -c max_connections=400 $*"; then
      export ZEN2PLAY_TEST_POSTGRES=postgres://zen2play:$password@127.0.0.1:$port
      export ZEN2PLAY_TEST_POSTGRES_RESTART="source scripts/lib/postgres.sh && restart_postgres '$postgres_folder'"
      return
    fi
  done
  cat "$postgres_folder/log" >&2
  fail "PostgreSQL did not start."
}
