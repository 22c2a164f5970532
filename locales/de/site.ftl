page_title = { $page } · zen2play
home_link = zen2play, Startseite
home_heading = Mühle spielen, in aller Ruhe
home_lead = Drei Steine in einer Reihe sind eine Mühle: Jede Mühle schlägt einen gegnerischen Stein, und wer nur noch zwei hat, verliert.
play = Spielen
two_players = Zu zweit am Gerät
in_progress = Läuft gegen { $opponent }, bei Zug { $number }.
step_place = 1. Setzen
step_place_text = Setzt abwechselnd einen Stein auf einen freien Punkt.
step_mill = 2. Mühle schließen
step_mill_text = Drei in einer Reihe schlagen einen gegnerischen Stein.
step_move = 3. Ziehen
step_move_text = Sind alle gesetzt, zieht entlang der Linien.
step_win = 4. Gewinnen
step_win_text = Lass dem Gegner nur zwei Steine oder keinen Zug.
home_history = Ein altes Spiel
home_history_text = Seine Bretter sind in ganz Europa in Klosterbänke und Burgmauern geritzt. In England heißt es Morris, in der Türkei Dokuz Taş, und im südlichen Afrika spielt man das verwandte Morabaraba.
home_offline = Kostenlos und ohne Konto. Nach dem ersten Besuch geht es auch ohne Netz, und über das Browsermenü kommt es auf deinen Startbildschirm.
play_now = Jetzt spielen
continue_game = Weiterspielen
picture_of = Eine Partie { $game }
not_found = Diese Seite gibt es nicht
choose_a_game = Spiel auswählen
close = Schließen

game_name =
    { $game ->
        [twelve] Zwölfermühle
        [three] Dreiermühle
       *[other] Neunermühle
    }
game_summary =
    { $game ->
        [twelve] Die scharfe Spielart: je zwölf Soldaten, mit Diagonalen.
        [three] In einer Minute gelernt: Die erste Dreierreihe gewinnt.
       *[other] Der Klassiker, auch Nine Men’s Morris oder Dokuz Taş genannt.
    }
side_first =
    { $game ->
        [twelve] Lila
       *[other] Weiß
    }
side_second =
    { $game ->
        [twelve] Grün
       *[other] Schwarz
    }
stage_placing = Setzen
stage_sliding = Ziehen
stage_flying = Springen

level_easy = Leicht
level_medium = Mittel
level_hard = Schwer
level_number = Stufe { $number }
all_levels = Alle Stufen
level_option = { $name }{ "\u000A" }({ $difficulty })
computer_note = Computer · { $difficulty }
you = Du
zen_unavailable = Zen konnte nicht geladen werden. Neuer Versuch …
zen_unsupported = Dieser Browser ist zu alt für Zen. Gegen Menschen kannst du trotzdem spielen, hier oder online.

new_game = Neu
new_game_title = Neue Partie
start_game = Partie beginnen
play_again = Noch einmal
undo = Rückgängig
hint = Tipp
opponent = Gegner
computer = Computer
friend = Zu zweit
difficulty = Stufe
computer_level = Spielstärke des Computers
mode = Spielweise
mode_match = Match
mode_practice = Übung
mode_match_text = Gegen den Computer, mit Uhr. Jeder Zug gilt.
mode_practice_text = Ohne Uhr, mit Zurücknehmen und Tipps.
your_colour = Deine Farbe
side_moves_first = { $side } (beginnt)
time_each = Bedenkzeit je Seite
minutes = { $count } Min.
resign = Aufgeben
abort = Abbrechen
resign_question = Diese Partie aufgeben?
resign_aborts = Noch haben nicht beide gezogen, daher wird die Partie abgebrochen und zählt nicht.
confirm_resign = Ja, aufgeben
keep_playing = Weiterspielen
mute = Ton ausschalten
unmute = Ton einschalten
storage_damaged = Deine gespeicherte Partie ist nicht lesbar. Sie bleibt unverändert erhalten.
storage_unavailable = Dieser Browser kann deine Partie nicht speichern. Sie endet mit dieser Seite.
progress_unsaved = Dieser Browser kann deinen Fortschritt nicht speichern. Er geht mit dieser Seite verloren.

board_label = Brett. Wähle einen Punkt mit den Pfeiltasten oder tippe seinen Namen, dann drücke die Eingabetaste.
point_free = frei
point_in_mill = in einer Mühle
point_held = ausgewählt
point_barred = gesperrt
point_draws = dieser Zug führt zum Remis durch Wiederholung
point_repeats = dieser Zug wiederholt eine Stellung
point_takeable = kann geschlagen werden
point_destination = mögliches Ziel
count_on_board = Brett { $count }
count_in_hand = Hand { $count }
count_won = erobert { $count }
allowance_first_move = erster Zug
allowance_move = dieser Zug
time_is_low = Deine Zeit wird knapp.
moves = Züge
no_moves_yet = Noch keine Züge
previous_move = Voriger Zug
next_move = Nächster Zug
looking_back = Rückblick: Halbzug { $turn } von { $turns }
back_to_game = Zur Partie
move_placed = { $to }
move_stepped = { $from } nach { $to }
move_taking = { $step }, schlägt { $taken }
side_played = { $side } spielte { $turn }.

your_turn = Du bist am Zug · { $stage }
sides_turn = { $side } am Zug · { $stage }
is_thinking = { $name } denkt nach …
made_mill = { $name } hat eine Mühle geschlossen und { $point } geschlagen.
mill = Mühle!
hint_is = Tipp: { $turn }.
turns_left =
    { $turns ->
        [one] Remis in { $turns } Halbzug
       *[other] Remis in { $turns } Halbzügen
    }
do_place =
    { $game ->
        [twelve] Tippe auf einen freien Kreis. Eine Dreierreihe schlägt.
       *[other] Tippe auf einen freien Punkt. Eine Dreierreihe schlägt.
    }
do_place_to_win = Tippe auf einen freien Punkt. Eine Dreierreihe gewinnt.
do_slide =
    { $game ->
        [twelve] Tippe auf einen Soldaten oder zieh ihn eine Linie entlang.
       *[other] Tippe auf einen Stein oder zieh ihn eine Linie entlang.
    }
do_fly =
    { $game ->
        [twelve] Nur noch drei: Spring auf einen beliebigen freien Kreis.
       *[other] Nur noch drei: Spring auf einen beliebigen freien Punkt.
    }
do_choose_destination =
    { $game ->
        [twelve] Tippe jetzt auf einen leuchtenden Kreis.
       *[other] Tippe jetzt auf einen leuchtenden Punkt.
    }
do_capture =
    { $game ->
        [twelve] Schlage einen der leuchtenden Soldaten.
       *[other] Schlage einen der leuchtenden Steine.
    }
would_repeat = Der Zug nach { $points } wiederholt eine Stellung.
would_draw = Der Zug nach { $points } ergibt Remis durch Wiederholung.
would_be_barred = Die Mühle auf { $points } ist in diesem Zug gesperrt.
refused_game_over = Die Partie ist zu Ende.
refused_must_place =
    { $game ->
        [twelve] Setze erst alle Soldaten, bevor du einen ziehst.
       *[other] Setze erst alle Steine, bevor du einen ziehst.
    }
refused_not_own =
    { $game ->
        [twelve] Wähle zuerst einen deiner Soldaten.
       *[other] Wähle zuerst einen deiner Steine.
    }
refused_stuck =
    { $game ->
        [twelve] Dieser Soldat ist eingeschlossen.
       *[other] Dieser Stein ist eingeschlossen.
    }
refused_occupied =
    { $game ->
        [twelve] Dieser Kreis ist besetzt.
       *[other] Dieser Punkt ist besetzt.
    }
refused_not_neighbour =
    { $game ->
        [twelve] Ein Soldat zieht einen Schritt weit, entlang einer Linie.
       *[other] Ein Stein zieht einen Schritt weit, entlang einer Linie.
    }
refused_barred = Gesperrt: Diese Mühle hast du eben für eine andere verlassen. Warte einen Zug.
refused_not_enemy =
    { $game ->
        [twelve] Schlage einen leuchtenden Soldaten des Gegners.
       *[other] Schlage einen leuchtenden Stein des Gegners.
    }
refused_no_mill = Nur eine Mühle schlägt.
refused_protected =
    { $game ->
        [twelve] Diesen Soldaten schützt seine Mühle. Nimm einen leuchtenden.
       *[other] Diesen Stein schützt seine Mühle. Nimm einen leuchtenden.
    }

you_win = Du besiegst { $name }!
draw_with = Remis gegen { $name }
wins = { $name } gewinnt
draw = Remis
abandoned = Partie abgebrochen
aborted = Partie abgebrochen
end_two_left =
    { $who ->
        [you] Du hast nur noch zwei { $game ->
            [twelve] Soldaten
           *[other] Steine
        }.
       *[other] { $name } hat nur noch zwei { $game ->
            [twelve] Soldaten
           *[other] Steine
        }.
    }
end_blocked =
    { $who ->
        [you] Du bist eingeschlossen und kannst nicht ziehen.
       *[other] { $name } ist eingeschlossen und kann nicht ziehen.
    }
end_line =
    { $who ->
        [you] Du hast drei in einer Reihe.
       *[other] { $name } hat drei in einer Reihe.
    }
end_full_board = Das Brett ist voll.
end_repetition = Dieselbe Stellung kam dreimal vor.
end_move_limit = Je { $moves } Züge lang wurde nichts geschlagen.
end_too_long = Die Partie hat { $turns } Halbzüge erreicht.
end_resigned =
    { $who ->
        [you] Du hast aufgegeben.
       *[other] { $name } hat aufgegeben.
    }
end_time =
    { $who ->
        [you] Du hast die Zeit überschritten.
       *[other] { $name } hat die Zeit überschritten.
    }
end_move_time =
    { $who ->
        [you] Du hast die 2 Minuten für einen Zug überschritten.
       *[other] { $name } hat die 2 Minuten für einen Zug überschritten.
    }
end_agreed = Beide haben sich geeinigt.
end_other = Die Aufzeichnung endet { $score }, aus einem hier unbekannten Grund.
end_abandoned = Eine Seite hat ihren ersten Zug nicht in 60 Sekunden gemacht.
end_aborted = Sie endete, bevor beide gezogen hatten, und zählt nicht.

rules = Regeln
rules_of = Regeln der { $game }
rule_goal = Ziel
rule_goal_text =
    { $game ->
        [twelve] Bring den Gegner auf zwei Soldaten oder lass ihm keinen Zug mehr.
        [three] Bring deine drei Steine in eine Reihe: waagerecht, senkrecht oder von Ecke zu Ecke.
       *[other] Bring den Gegner auf zwei Steine oder lass ihm keinen Zug mehr.
    }
rule_placing_text =
    { $game ->
        [twelve] Ihr setzt abwechselnd einen eurer je { $count } Soldaten auf einen freien Kreis.
       *[other] Ihr setzt abwechselnd einen eurer je { $count } Steine auf einen freien Punkt.
    }
rule_sliding_text =
    { $game ->
        [twelve] Ist deine Hand leer, ziehst du einen Soldaten entlang einer Linie auf einen freien Nachbarkreis. Aussetzen gibt es nicht.
       *[other] Ist deine Hand leer, ziehst du einen Stein entlang einer Linie auf einen freien Nachbarpunkt. Aussetzen gibt es nicht.
    }
rule_mill = Mühlen
rule_mill_text =
    { $game ->
        [twelve] Drei deiner Soldaten auf einer Linie, auch diagonal, sind eine Mühle. Wer eine schließt, schlägt einen gegnerischen Soldaten. Soldaten in einer Mühle sind sicher, außer alle stehen in Mühlen. Öffne und schließe eine Mühle, um erneut zu schlagen.
       *[other] Drei deiner Steine auf einer Linie sind eine Mühle. Wer eine schließt, schlägt einen gegnerischen Stein. Steine in einer Mühle sind sicher, außer alle stehen in Mühlen. Öffne und schließe eine Mühle, um erneut zu schlagen.
    }
rule_flying_text =
    { $game ->
        [twelve] Mit nur noch drei Soldaten darfst du auf jeden freien Kreis springen.
       *[other] Mit nur noch drei Steinen darfst du auf jeden freien Punkt springen.
    }
rule_barred = Gesperrte Mühle
rule_barred_text = Verlässt ein Zug eine Mühle und schließt zugleich eine andere, darfst du die verlassene im nächsten Zug nicht wieder schließen, mit keinem Soldaten.
rule_draws = Remis
rule_draws_text =
    { $game ->
        [twelve] Bei vollem Brett, wenn eine Stellung zum dritten Mal entsteht, oder nach je 10 Zügen ohne Schlagen, sobald eine Seite drei Soldaten hat.
        [three] Wenn eine Stellung zum dritten Mal entsteht.
       *[other] Nach je 50 Zügen ohne Schlagen, online auch nach Einigung.
    }
rule_clocks = Uhren
rule_clocks_text = Im Match verlierst du, wenn deine Zeit abläuft oder ein Zug länger als 2 Minuten dauert. Verpasst du die 60 Sekunden für den ersten Zug, wird die Partie abgebrochen. Gegen Zen steht die Uhr, solange diese Regeln offen sind.
rule_colours = Markierungen
rule_colours_text =
    { $game ->
        [twelve] Der letzte Zug von Lila ist hellgrün, der von Grün orange, und Mühlen sind umrandet. Ein gestrichelter Umriss bleibt, wo ein Soldat geschlagen wurde, und Rot steht für einen Zug, der nicht geht.
        [three] Ein Ring zeigt den letzten Zug jeder Seite, ein Kreispfeil einen Zug, der eine Stellung wiederholen würde.
       *[other] Ein Ring zeigt den letzten Zug jeder Seite, und Mühlen sind umrandet. Ein gestrichelter Umriss bleibt, wo ein Stein geschlagen wurde, und Rot steht für einen Zug, der nicht geht.
    }
rule_controls = Bedienung
rule_controls_text = Tippe zum Setzen. Zum Ziehen tippst du zweimal oder verschiebst den Stein. Mit der Tastatur wählst du einen Punkt per Pfeiltasten oder über seinen Namen, etwa b2, und drückst die Eingabetaste.

home_online = Gegen Menschen
home_online_text = Finde einen Gegner für eine gewertete Partie oder verschicke einen Link.
game_short_name =
    { $game ->
        [twelve] Zwölfer
        [three] Dreier
       *[other] Neuner
    }
loading = Wird geladen …
retry = Erneut versuchen
cancel = Abbrechen
copied = Kopiert.
copy_by_hand = Dieser Browser lässt Seiten nicht kopieren. Markiere den Text und kopiere ihn selbst.

sign_in = Anmelden
sign_up = Registrieren
sign_out = Abmelden
sign_out_in_game = Deine Partie läuft noch, und ihre Uhr auch. Meldest du dich nicht wieder an, verlierst du auf Zeit.
confirm_sign_out = Ja, abmelden
signed_out = Du wurdest abgemeldet. Bitte melde dich wieder an.
sign_in_again = Abgemeldet: neu anmelden
username = Benutzername
username_hint = In beliebiger Schrift. Andere sehen ihn.
password = Passwort
password_hint = Mindestens { $fewest } Zeichen.
current_password = Bisheriges Passwort
new_password = Neues Passwort
show = Zeigen
hide = Verbergen
create_account = Konto anlegen
new_here = Neu hier? Registrieren
have_account = Ich habe schon ein Konto
lost_access = Ich habe mein Passwort verloren
recover = Passwort zurücksetzen
recovery_code = Wiederherstellungscode
recovery_hint = Du hast ihn bei der Registrierung erhalten.
set_password = Passwort festlegen
welcome = Willkommen, { $name }
keep_code = Das ist dein neuer Wiederherstellungscode. Wir haben keine E-Mail-Adresse von dir, also lässt sich ein verlorenes Passwort nur damit zurücksetzen, und zwar einmal. Bewahre ihn gut auf: Er wird nur jetzt gezeigt.
copy_code = Code kopieren
make_code = Code erstellen
renew_code_text = Dein bisheriger Code gilt nicht mehr, sobald du den neuen siehst.
renew_code = Neuer Wiederherstellungscode
code_is_kept = Weiter
account = Konto
change_password = Passwort ändern
password_changed = Dein Passwort ist geändert, und deine anderen Geräte sind abgemeldet.
your_data = Deine Daten
export_everything = Alles exportieren
export_failed = Der Export ist fehlgeschlagen. { $reason }
delete_account = Konto löschen
delete_warning = Das lässt sich nicht rückgängig machen. Name, Wertungen und Verlauf verschwinden, eine laufende Partie wird aufgegeben. Deine Gegner behalten ihre Partien mit dir, ohne deinen Namen.
confirm_delete = Ja, mein Konto löschen
account_deleted = Dein Konto ist gelöscht.

online = Online
play_online = Online spielen
lobby = Lobby
reconnecting = Keine Verbindung zum Server. Neuer Versuch …
no_connection_in_game = Keine Verbindung. Deine Uhr läuft vielleicht. Nur Zeit, in der der Server ausfällt, bekommst du zurück.
move_not_sent = Dein Zug ist noch nicht gesendet
still_sending = Wir versuchen es weiter. Bis er ankommt, läuft vielleicht deine Uhr.
return_to_game = Zurück zu deiner Partie
game_has_ended = Deine Partie ist aus: { $result }
rated_game = Gewertete Partie
game = Spiel
option_waiting = { $label }{ "\u000A" }{ $count } wartend
find_opponent = Gegner finden
queue_is_rated = Ein Sieg bringt 6 Punkte, eine Niederlage kostet 3.
queue_needs_account = Gewertete Partien brauchen ein Konto: Name und Passwort, keine E-Mail.
looking_for_opponent = Wir suchen einen Gegner …
stop_looking = Suche beenden
nobody_is_free = Gerade ist niemand frei. Du kannst gegen Zen spielen, unseren Computergegner, während wir weitersuchen.
play_zen_meanwhile = Gegen Zen (Computer, ungewertet)
still_looking = Ungewertete Partie gegen den Computer. Wir suchen weiter einen Menschen.
live_games = Laufende Partien
no_live_games = Gerade spielt niemand.
versus = { $first } – { $second }
watch = Zusehen
friend_game = Mit Freunden
invite_text = Wähle ein Spiel und verschicke einen Link. Für eine ungewertete Partie braucht dein Gegenüber kein Konto.
invite_friend = Jemanden einladen
your_invitations = Deine offenen Einladungen
open_invitations =
    { $count ->
        [one] Deine Einladung ist offen
       *[other] { $count } offene Einladungen
    }
friend_is_waiting = Jemand wartet auf dich
rating = Wertung
rated = Gewertet
unrated = Ungewertet
never_rated = Dieses Spiel wird nie gewertet. Dein Gegenüber braucht kein Konto.
rated_invitation_text = Dein Gegenüber braucht ein Konto. Zu zweit könnt ihr fünf gewertete Partien am Tag beginnen; weitere sind ungewertet.
unrated_invitation_text = Dein Gegenüber braucht kein Konto.
create_link = Link erstellen
invitation_from = Einladung von { $name }
send_link = Verschicke diesen Link. Die Partie beginnt, sobald die Einladung angenommen ist und du auf dieser Seite bist.
copy_link = Link kopieren
share_link = Teilen
qr_code = QR-Code des Links
withdraw = Einladung zurückziehen
rated_limit_reached = Ihr habt in den letzten 24 Stunden fünf gewertete Partien begonnen, daher ist diese ungewertet.
game_is_unrated = Diese Partie ist ungewertet.
guest_welcome = Du brauchst kein Konto: Du spielst als Gast.
waiting_for_host = Wir warten, bis { $name } zu dieser Einladung zurückkehrt. Dann beginnt die Partie von selbst.
colours_at_random = Die Farben werden ausgelost.
accept_invitation = Einladung annehmen
sign_in_to_accept = Zum Annehmen anmelden
no_such_game = Diese Partie oder Einladung gibt es nicht

guest = (Gast)
deleted_player = (gelöscht)
disconnected = getrennt
has_left = { $name } ist weg und verliert in { $time } auf Zeit.
is_not_here = { $name } ist nicht da. Die Partie wird in { $time } abgebrochen.
rating_changed = { $rating } ({ $change })
title_your_turn = ● Du bist am Zug
title_started = ● Deine Partie hat begonnen
title_offer = ● Ein Angebot für dich
move_taken_back = Dein Zug wurde zurückgenommen. { $reason }
offer_draw = Remis anbieten
draw_offered = Angeboten
accept_draw = Annehmen
offers_draw = Dein Gegenüber bietet Remis an.
decline = Ablehnen
decline_rematch = Keine Revanche
rematch = Revanche
rematch_is_offered = { $name } bietet Revanche an
rematch_unrated = Revanche (ungewertet)
accept_rematch = Revanche annehmen
offers_rematch = Dein Gegenüber bietet Revanche an · { $terms }
rematch_offered = Revanche angeboten · { $terms }
offer_not_accepted = Dein Angebot wurde nicht angenommen.
offer_withdrawn = Du hast dein Angebot zurückgezogen.
opponent_has_left = Dein Gegenüber hat diese Seite verlassen.
next_game = Nächste Partie

leaderboard = Rangliste
ranked = { $place }. { $name }
no_rated_games = Noch keine gewerteten Partien.
no_such_player = Dieses Konto gibt es nicht
joined = Dabei seit { $date }
playing_now = Spielt gerade
rating_chart = Wertung in den letzten Partien, zwischen { $lowest } und { $highest }
tally = { $wins } gewonnen · { $draws } remis · { $losses } verloren
tally_rated = Gewertet: { $tally }
tally_unrated = Ungewertet: { $tally }
tally_zen = Gegen Zen: { $tally }
games = Partien
no_games = Noch keine Partien.
older_games = Ältere Partien
result_won = Sieg
result_lost = Niederlage
result_abandoned = Abgebrochen
with_help = mit Rückgängig oder Tipp

error_unavailable = Der Server ist nicht erreichbar. Bitte versuche es noch einmal.
error_refused = Der Server hat das abgelehnt.
error_outdated = Diese Seite ist veraltet. Falls sie sich nicht selbst aktualisiert, lade sie bitte neu.
error_too_many = Zu viele Versuche. Bitte warte eine Weile.
error_sign_in = Bitte melde dich zuerst an.
error_name_length = Ein Benutzername hat { $fewest } bis { $most } Zeichen.
error_name_characters = Ein Benutzername beginnt mit einem Buchstaben oder einer Ziffer und enthält nur solche sowie „_“, „-“ und „.“, ohne Leerzeichen.
error_name_reserved = Diesen Namen könnte man für Zen halten, unseren Computergegner.
error_name_taken = Dieser Name ist vergeben.
error_password_length = Ein Passwort hat { $fewest } bis { $most } Zeichen.
error_password_common = Dieses Passwort gehört zu den ersten, die jemand ausprobieren würde. Bitte wähle ein anderes.
error_wrong_password = Benutzername oder Passwort ist falsch.
error_wrong_own_password = Das Passwort ist falsch.
error_wrong_code = Benutzername oder Wiederherstellungscode ist falsch.
error_already_playing = Du hast schon eine laufende Partie. Beende sie zuerst.
error_opponent_playing = Dein Gegenüber spielt gerade eine andere Partie.
error_own_invitation = Das ist deine eigene Einladung.
error_terms_changed = Ob diese Partie gewertet wird, hat sich geändert. Bitte sieh noch einmal nach.
error_not_your_game = Du spielst in dieser Partie nicht mit.
error_wrong_turn = Die Partie ist schon weiter.
error_offer_too_soon = Dieses Angebot kannst du noch nicht wiederholen.
error_game_too_long = Eine Partie mit mehr als { $turns } Halbzügen kommt nicht in deinen Verlauf.
error_history_full = In deinem Verlauf ist kein Platz für weitere Partien gegen Zen.
error_progress_full = Dein Konto hat keinen Platz für weiteren Fortschritt. Er bleibt auf diesem Gerät.

language = Sprache
language_name = Deutsch
home_learn = Neu im Spiel?
home_learn_text = Probiere jede Regel auf dem Brett aus, danach ein paar Kniffe.
home_review = Wo ging sie verloren?
home_review_text = Zen geht jede Partie durch und zeigt die besseren Züge.
learn = Lernen
learn_game = { $game } lernen
illustrated_rules = Regeln in Bildern
try_it = Ausprobieren
start_over = Von vorn
lesson_task = Du spielst { $side }. { $task }
lesson_solved = Gut gemacht! { $ending }
lesson_wrong = Der war es nicht. Sieh noch einmal hin.
chapter_progress = { $title } · { $solved }/{ $all }
next_chapter = Weiter: { $title }

review = Analyse
review_title = Partie analysieren
review_another = Andere Partie
review_progress = Wie weit Zen die Partie durchgegangen ist
link_broken = Dieser Link enthält keine Partie.
link_too_new = Dieser Link stammt von einer neueren Version der Seite. Lade die Seite neu, um ihn zu öffnen.
chances_graph = Gewinnchancen für { $side }, Zug um Zug
fault_tally = { $side }: ungenau { $inaccuracies } · Fehler { $mistakes } · Patzer { $blunders }
is_good = { $turn } ist ein guter Zug.
is_inaccuracy = { $turn } ist ungenau.
is_mistake = { $turn } ist ein Fehler.
is_blunder = { $turn } ist ein Patzer.
is_hopeless = { $turn } ändert wenig: { $side } stand schon auf Verlust.
chances_fall = Die Chancen von { $side } fallen von { $from } % auf { $to } %.
win_to_draw = Aus dem Gewinn wird ein Remis.
win_to_loss = Aus dem Gewinn wird ein Verlust.
draw_to_loss = Aus dem Remis wird ein Verlust.
in_moves =
    { $moves ->
        [1] sofort
       *[other] in { $moves } Zügen
    }
ways_to_move =
    { $count ->
        [one] nur einen möglichen Zug
       *[other] nur { $count } mögliche Züge
    }
cause_loses = { $other } kann nun { $when } gewinnen.
cause_blockade = { $other } kann nun jeden Zug blockieren und so { $when } gewinnen.
cause_loses_piece = { $other } kann nun { $when } eine Mühle schließen und schlagen.
cause_double_threat = { $other } bekommt eine Doppeldrohung und schlägt { $when }.
cause_running_mill = { $other } bekommt eine Zwickmühle und schlägt { $when }.
cause_hemmed_in = { $side } wird { $when } eingeengt und hat { $ways }.
cause_draws = Die Partie kann nun { $when } remis enden.
cause_misses_win = Ein Gewinn war { $when } möglich.
cause_misses_blockade = Eine Blockade hätte { $when } gewonnen.
cause_misses_piece = Eine Mühle war { $when } möglich.
cause_misses_squeeze = { $other } ließ sich { $when } einengen und hätte { $ways }.
better_was = Besser war { $turn }.
try_any_move = Probiere einen beliebigen Zug auf dem Brett.
find_better = { $side } spielte hier { $turn }. Finde einen besseren Zug.
certain_draw = Bei bestem Spiel ist das sicher remis.
certain_win = Bei bestem Spiel gewinnt { $side } sicher.
certain_win_in =
    { $moves ->
        [1] { $side } gewinnt sicher mit dem nächsten Zug.
       *[other] Bei bestem Spiel gewinnt { $side } sicher in höchstens { $moves } Zügen.
    }
solved_win = Bei bestem Spiel gewinnt { $side }.
limit_left_aside = Die Lösung zählt das Remis nach { $moves } Zügen ohne Schlagen nicht mit. Ein sehr langsamer Gewinn kann daran scheitern.
chances_are = Zens Schätzung: { $shares }
sides_chances = { $side } { $percent } %
best_moves = Beste Züge für { $side }
show_values = Alle Werte zeigen
hide_values = Werte verbergen
values_legend = Züge für { $side }: + gewinnt, − verliert, mit der Zahl der Züge, wenn bekannt. = hält remis, mit der Zahl der Antworten, die verlieren; Gold stellt die meisten Fallen. Prozente sind Zens Schätzung.
percent = { $percent } %
value_win =
    { $moves ->
        [0] Gewinnt
       *[other] Gewinnt in { $moves }
    }
value_loss =
    { $moves ->
        [0] Verliert
       *[other] Verliert in { $moves }
    }
value_traps = Remis · { $losing }/{ $replies }
play_line = Variante abspielen
expected_line = Zen erwartet: { $moves }
try_again = Noch mal versuchen
next_mistake = Nächster Fehler
skip = Überspringen
finish = Fertig
show_solution = Lösung zeigen
take_back = Zurücknehmen
variations = Varianten und Kommentare
comment = Kommentar
comment_text = Dein Kommentar zu diesem Zug
promote = Variante aufwerten
delete_moves = Ab hier löschen
delete_moves_text = Das löscht den Zug auf dem Brett mit seinem Kommentar und allem, was folgt.
keep_moves = Behalten
yes_delete = Ja, löschen
play_on = Gegen Zen weiterspielen
edit_position = Stellung ändern
replaces_game = Das ersetzt deine unbeendete Partie { $game }.
copy_game_link = Link zur Partie kopieren
copy_position_link = Link zur Stellung kopieren
export_game = Exportieren (PGN)
export_all = Alle exportieren (PGN)
export_games = Meine Partien exportieren (PGN)

import_game = Partie importieren
import_text = Eine Mitschrift von hier, Sanmill oder PlayOK, oder eine einfache Zugliste.
record_text = Züge oder Mitschrift
read_moves = Importieren
choose_file = Datei auswählen
fits_several = Diese Züge passen zu mehreren Spielen. Wähle das gespielte aus.
game_number = Partie { $number }
turn_count =
    { $count ->
        [one] { $count } Halbzug
       *[other] { $count } Halbzüge
    }
open = Öffnen
open_until_fault = Bis dahin öffnen
more_games = Weitere Partien
bad_move = Zug { $number }, „{ $text }“: { $reason }
move_unreadable = Das ist kein Zug auf diesem Brett.
move_out_of_sequence = Diese Nummer passt nicht in die Folge; davor fehlen Züge oder stehen doppelt.
move_hand_empty = Es ist nichts mehr zu setzen.
move_not_own = Auf dem Ausgangspunkt steht nichts Eigenes.
move_capture_missing = Der Zug schließt eine Mühle, schlägt aber nichts.
move_not_enemy = Dort steht nichts, was sich schlagen ließe.
move_protected = Was geschlagen wird, ist durch eine Mühle geschützt.
move_double_capture = Er schlägt zwei Steine für eine Doppelmühle. Das ist eine andere Regel: Hier schlägt ein Zug einen.
notice_result = Die Aufzeichnung nennt auch das Ergebnis { $stated }, aber die Partie zählt als { $counted }.
notice_variation = Eine Variante bleibt als Kommentar erhalten. { $fault }
notice_count = Die Zählung zum Zuglimit, { $turns }, beginnt in dieser Stellung wieder bei 0.
record_too_large = Der Text ist größer als { $megabytes } MB.
record_not_text = Die Datei ist kein Text. Eine Partie ist reiner Text, gespeichert als UTF-8.
record_too_deep = Zeile { $line }: Varianten sind mehr als { $most } Ebenen tief verschachtelt.
record_too_long = Zeile { $line }: Die Partie hat mehr als { $most } Züge.
record_unmatched = Zeile { $line }: „{ $bracket }“ wird nie geschlossen.
record_empty = Der Text enthält keine Partie.
record_unknown_variant = „{ $name }“ ist keines der drei Spiele, die es hier gibt.

set_up_position = Stellung aufbauen
editor_text = Jedes Tippen wechselt einen Punkt: { $first }, { $second }, frei.
in_hand_of = Hand { $side }
to_move = Am Zug
analyse = Analysieren
clear_board = Leeren
impossible_position = Diese Stellung ist unmöglich. { $reason }
setup_unreadable = Sie passt nicht zum Brett dieses Spiels.
setup_too_many = Eine Seite hat mehr als { $count }, Brett und Hand zusammengezählt.
setup_too_few =
    { $game ->
        [three] Jede Seite hat drei Steine, Brett und Hand zusammengezählt.
       *[other] Auf Brett und Hand sind zu wenige übrig: Die Partie wäre schon früher zu Ende gewesen.
    }
setup_two_winners = Beide Seiten haben eine Dreierreihe.
setup_hands = Gesetzt wird abwechselnd. Ist { $first } am Zug, sind die Hände gleich; ist { $second } am Zug, hat { $second } einen mehr, oder beide sind leer.

your_ladder = Deine Leiter
ladder_text = Ein Sieg ohne Rückgängig und Tipp bringt dich eine Stufe höher, zwei Niederlagen in Folge eine tiefer. Du darfst jede Stufe wählen.
level_of = Stufe { $number } von { $levels }
next_opponent = Nächster Gegner: { $name }
up_next = Als Nächstes
beaten = Besiegt
won_with_help = { $wins } mit Rückgängig oder Tipp gewonnen
play_level = Gegen { $name }
next_level = Nächste Stufe: { $name }
it_slipped = Bei Zug { $number } kippte es. Versuch’s
recent_games = Letzte Partien
all_games = Alle Partien
your_games = Deine Partien
games_are_kept = Dieses Gerät behält die letzten { $most } Partien, die darauf endeten.

puzzles = Aufgaben
puzzles_of = Aufgaben · { $game }
todays_puzzle = Aufgabe des Tages
streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
solve = Lösen
solved = ✓ Gelöst
theme = Thema
all_themes = Alle Themen
missed_puzzles = Verpasste Aufgaben
endgame_drills = Endspieltraining
theme_mill = Mühle schließen
theme_double_threat = Doppeldrohung
theme_defence = Verteidigung
theme_right_capture = Richtig schlagen
theme_running_mill = Zwickmühle
theme_blockade = Blockade
idea_mill = Suche eine Linie, die du füllen kannst, bevor sie blockiert wird.
idea_double_threat = Arbeite auf zwei Drohungen zugleich hin.
idea_defence = Sieh zuerst, was der Gegner droht.
idea_right_capture = Es kommt darauf an, was du schlägst.
idea_running_mill = Ein Zug kann eine Mühle verlassen und eine andere schließen.
idea_blockade = Zähle die Züge des Gegners und nimm sie ihm.
idea_flying = Du kannst auf jeden freien Punkt springen.
idea_barred_mill = Eine Mühle, die für eine andere verlassen wurde, ist einen Zug lang gesperrt.
look_here = Sieh dir { $point } an.
task_win =
    { $moves ->
        [one] Gewinne mit diesem Zug.
       *[other] Gewinne in höchstens { $moves } Zügen.
    }
task_take =
    { $moves ->
        [one] Schließe eine Mühle und schlage.
       *[other] Schlage zuerst, in höchstens { $moves } Zügen.
    }
task_hold = Finde den einzigen Zug, der hält.
task_win_drill = Gewinne gegen Zen Master.
task_hold_drill =
    { $moves ->
        [one] Halte das Remis noch einen Zug.
       *[other] Halte gegen Zen Master { $moves } Züge lang das Remis.
    }
checking = Wird geprüft …
right_so_far = Richtig! { $task }
wrong_win = { $turn } gewinnt nicht rechtzeitig.
wrong_take = Mit { $turn } kommst du zu spät.
wrong_hold = { $turn } verliert.
wrong_win_drill = { $turn } vergibt den Sieg.
solution = Lösung
the_solution = So geht es.
puzzle_solved = Gelöst!
next_puzzle = Nächste Aufgabe
puzzle_standing = Deine Stufe: { $level } · gelöst: { $solved } · noch offen: { $missed }
no_such_puzzle = Diese Aufgabe gibt es nicht.
none_missed = Keine verpasste Aufgabe wartet. Wähle ein anderes Thema.
