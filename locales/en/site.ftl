page_title = { $page } · zen2play
home_link = zen2play, home
home_heading = The mill games, in peace and quiet
home_lead = Line up three pieces to make a mill: each mill takes one of your opponent’s, and whoever is left with two loses.
play = Play
two_players = With a friend here
in_progress = In progress against { $opponent }, at move { $number }.
step_place = 1. Place
step_place_text = Take turns to put a piece on a free point.
step_mill = 2. Make a mill
step_mill_text = Three in a line take an enemy piece.
step_move = 3. Move
step_move_text = With all placed, step along the lines.
step_win = 4. Win
step_win_text = Leave your opponent two pieces, or no move.
home_history = An old game
home_history_text = Its boards are cut into cloister benches and castle walls all over Europe. Germany knows it as Mühle, Turkey as Dokuz Taş, and Southern Africa has its cousin Morabaraba.
home_offline = Free, and no account needed. After one visit it works without a network, and your browser’s menu can add it to your home screen.
play_now = Play now
continue_game = Continue
picture_of = A game of { $game }
not_found = There is no such page
choose_a_game = Choose a game
close = Close

game_name =
    { $game ->
        [twelve] Twelve Men’s Morris
        [three] Three Men’s Morris
       *[other] Nine Men’s Morris
    }
game_summary =
    { $game ->
        [twelve] The sharp one: twelve Soldiers each, and diagonals.
        [three] Learnt in a minute: the first line of three wins.
       *[other] The classic, also called Mill, Mühle and Dokuz Taş.
    }
side_first =
    { $game ->
        [twelve] Purple
       *[other] White
    }
side_second =
    { $game ->
        [twelve] Green
       *[other] Black
    }
stage_placing = Placing
stage_sliding = Moving
stage_flying = Flying

level_easy = Easy
level_medium = Medium
level_hard = Hard
level_number = Level { $number }
all_levels = All levels
level_option = { $name }{ "\u000A" }({ $difficulty })
computer_note = Computer · { $difficulty }
you = You
zen_unavailable = Zen could not be loaded. Trying again…
zen_unsupported = This browser is too old to run Zen. You can still play a friend, here or online.

new_game = New game
new_game_title = New game
start_game = Start game
play_again = Play again
undo = Undo
hint = Hint
opponent = Opponent
computer = Computer
friend = Friend
difficulty = Difficulty
computer_level = Computer level
mode = Way to play
mode_match = Match
mode_practice = Practice
mode_match_text = Against the computer, with clocks. Every move is final.
mode_practice_text = No clock, with Undo and Hint.
your_colour = Your colour
side_moves_first = { $side } (moves first)
time_each = Time for each side
minutes = { $count } min
resign = Resign
abort = Abort
resign_question = Give up this game?
resign_aborts = Not both sides have moved yet, so the game is aborted and does not count.
confirm_resign = Yes, resign
keep_playing = Keep playing
mute = Mute sounds
unmute = Turn sounds on
storage_damaged = Your saved game could not be read. It has been left as it is.
storage_unavailable = This browser cannot save your game, so it will not outlast this page.
progress_unsaved = This browser cannot save your progress, so it will not outlast this page.

board_label = Board. Move between points with the arrow keys or by typing a name, and press Enter to tap.
point_free = free
point_in_mill = in a mill
point_held = selected
point_barred = barred
point_draws = moving here draws by repetition
point_repeats = moving here repeats a position
point_takeable = may be taken
point_destination = may move here
count_on_board = { $count } on board
count_in_hand = { $count } in hand
count_won = { $count } won
allowance_first_move = first move
allowance_move = this move
time_is_low = Your time is running out.
moves = Moves
no_moves_yet = No moves yet
previous_move = Previous move
next_move = Next move
looking_back = Looking back: turn { $turn } of { $turns }
back_to_game = Back to game
move_placed = { $to }
move_stepped = { $from } to { $to }
move_taking = { $step }, taking { $taken }
side_played = { $side } played { $turn }.

your_turn = Your turn · { $stage }
sides_turn = { $side }’s turn · { $stage }
is_thinking = { $name } is thinking…
made_mill = { $name } made a mill and took { $point }.
mill = Mill!
hint_is = Hint: { $turn }.
turns_left =
    { $turns ->
        [one] Draw in { $turns } turn
       *[other] Draw in { $turns } turns
    }
do_place =
    { $game ->
        [twelve] Tap a free circle. Three in a line wins a Soldier.
       *[other] Tap a free point. Three in a line takes a piece.
    }
do_place_to_win = Tap a free point. Three in a line wins.
do_slide =
    { $game ->
        [twelve] Tap or drag a Soldier to move it along a line.
       *[other] Tap or drag a piece to move it along a line.
    }
do_fly =
    { $game ->
        [twelve] Down to three: fly a Soldier to any free circle.
       *[other] Down to three: fly a piece to any free point.
    }
do_choose_destination =
    { $game ->
        [twelve] Now tap one of the lit circles.
       *[other] Now tap one of the lit points.
    }
do_capture =
    { $game ->
        [twelve] Take one of the lit Soldiers.
       *[other] Take one of the lit pieces.
    }
would_repeat = Moving to { $points } repeats a position.
would_draw = Moving to { $points } draws by repetition.
would_be_barred = The mill at { $points } is barred this turn.
refused_game_over = The game is over.
refused_must_place =
    { $game ->
        [twelve] Place all of your Soldiers before you move one.
       *[other] Place all of your pieces before you move one.
    }
refused_not_own =
    { $game ->
        [twelve] Choose one of your own Soldiers first.
       *[other] Choose one of your own pieces first.
    }
refused_stuck =
    { $game ->
        [twelve] That Soldier is blocked.
       *[other] That piece is blocked.
    }
refused_occupied =
    { $game ->
        [twelve] That circle is taken.
       *[other] That point is taken.
    }
refused_not_neighbour =
    { $game ->
        [twelve] A Soldier moves one step, along a line.
       *[other] A piece moves one step, along a line.
    }
refused_barred = Barred: you just left that mill to make another. Wait one turn.
refused_not_enemy =
    { $game ->
        [twelve] Take one of your opponent’s lit Soldiers.
       *[other] Take one of your opponent’s lit pieces.
    }
refused_no_mill = Only a mill takes.
refused_protected =
    { $game ->
        [twelve] That Soldier is protected by its mill. Take a lit one.
       *[other] That piece is protected by its mill. Take a lit one.
    }

you_win = You win against { $name }!
draw_with = Draw with { $name }
wins = { $name } wins
draw = Draw
abandoned = Game abandoned
aborted = Game aborted
end_two_left =
    { $who ->
        [you] You have only two { $game ->
            [twelve] Soldiers
           *[other] pieces
        } left.
       *[other] { $name } has only two { $game ->
            [twelve] Soldiers
           *[other] pieces
        } left.
    }
end_blocked =
    { $who ->
        [you] You are blocked and cannot move.
       *[other] { $name } is blocked and cannot move.
    }
end_line =
    { $who ->
        [you] You have three in a line.
       *[other] { $name } has three in a line.
    }
end_full_board = The board is full.
end_repetition = The same position came three times.
end_move_limit = { $moves } moves each passed without a capture.
end_too_long = The game reached { $turns } turns.
end_resigned =
    { $who ->
        [you] You resigned.
       *[other] { $name } resigned.
    }
end_time =
    { $who ->
        [you] You ran out of time.
       *[other] { $name } ran out of time.
    }
end_move_time =
    { $who ->
        [you] You ran out of time: 2 minutes for one move.
       *[other] { $name } ran out of time: 2 minutes for one move.
    }
end_agreed = Both players agreed.
end_other = The record ends { $score }, for a reason not known here.
end_abandoned = A first move was not made within 60 seconds.
end_aborted = It ended before both sides had moved, and does not count.

rules = Rules
rules_of = Rules of { $game }
rule_goal = Goal
rule_goal_text =
    { $game ->
        [twelve] Bring your opponent down to two Soldiers, or leave them without a move.
        [three] Put your three pieces on one line: across, down or corner to corner.
       *[other] Bring your opponent down to two pieces, or leave them without a move.
    }
rule_placing_text =
    { $game ->
        [twelve] Take turns to put one of your { $count } Soldiers on a free circle.
       *[other] Take turns to put one of your { $count } pieces on a free point.
    }
rule_sliding_text =
    { $game ->
        [twelve] Once your hand is empty, move a Soldier along a line to a free circle next to it. You may not pass.
       *[other] Once your hand is empty, move a piece along a line to a free point next to it. You may not pass.
    }
rule_mill = Mills
rule_mill_text =
    { $game ->
        [twelve] Three of yours on one line, diagonals too, are a mill, and making one takes an enemy Soldier. Soldiers in a mill are safe unless all of them are in mills. Open a mill and close it to take again.
       *[other] Three of yours on one line are a mill, and making one takes an enemy piece. Pieces in a mill are safe unless all of them are in mills. Open a mill and close it to take again.
    }
rule_flying_text =
    { $game ->
        [twelve] With only three Soldiers left, you may move to any free circle.
       *[other] With only three pieces left, you may move to any free point.
    }
rule_barred = Barred mill
rule_barred_text = If one move leaves a mill and makes another, you may not remake the mill you left on your next turn, with any Soldier.
rule_draws = Draws
rule_draws_text =
    { $game ->
        [twelve] When the board is full, when a position comes for the third time, or after 10 moves each without a capture once a side has three Soldiers.
        [three] When a position comes for the third time.
       *[other] After 50 moves each without a capture, or by agreement online.
    }
rule_clocks = Clocks
rule_clocks_text = In a match you lose when your time runs out, or when one move takes over 2 minutes. Missing the 60 seconds for your first move abandons the game. Against Zen the clock waits while these rules are open.
rule_colours = Marks
rule_colours_text =
    { $game ->
        [twelve] Purple’s last move is lime and Green’s is orange, and a mill is outlined. A dashed outline is left where a Soldier was won, and red marks a move that is not offered.
        [three] A ring shows each side’s last move, and a circling arrow a move that would repeat a position.
       *[other] A ring shows each side’s last move, and a mill is outlined. A dashed outline is left where a piece was taken, and red marks a move that is not offered.
    }
rule_controls = Controls
rule_controls_text = Tap to place. To move, tap twice or drag. On a keyboard, go to a point with the arrow keys or by typing its name, such as b2, and press Enter.

home_online = Play people
home_online_text = Find an opponent for a rated game, or send a friend a link.
game_short_name =
    { $game ->
        [twelve] Twelve
        [three] Three
       *[other] Nine
    }
loading = Loading…
retry = Try again
cancel = Cancel
copied = Copied.
copy_by_hand = This browser does not let pages copy. Select the text and copy it.

sign_in = Sign in
sign_up = Sign up
sign_out = Sign out
sign_out_in_game = You are in a live game. Its clock keeps running, and you will lose on time unless you sign in again.
confirm_sign_out = Yes, sign out
signed_out = You have been signed out. Please sign in again.
sign_in_again = Signed out: sign in again
username = Username
username_hint = In any script. Other players see it.
password = Password
password_hint = At least { $fewest } characters.
current_password = Current password
new_password = New password
show = Show
hide = Hide
create_account = Create account
new_here = New here? Sign up
have_account = I have an account
lost_access = I have lost my password
recover = Reset your password
recovery_code = Recovery code
recovery_hint = You were given it when you signed up.
set_password = Set password
welcome = Welcome, { $name }
keep_code = This is your new recovery code. We have no email address for you, so it is the only way to reset a lost password, and it works once. Keep it safe: it is shown only now.
copy_code = Copy code
make_code = Make a code
renew_code_text = The code that you have stops working once you are shown the new one.
renew_code = New recovery code
code_is_kept = Continue
account = Account
change_password = Change password
password_changed = Your password is changed, and your other devices are signed out.
your_data = Your data
export_everything = Export everything
export_failed = The export failed. { $reason }
delete_account = Delete account
delete_warning = This cannot be undone. Your name, ratings and history go, and a live game is resigned. Opponents keep their games with you, without your name.
confirm_delete = Yes, delete my account
account_deleted = Your account is deleted.

online = Online
play_online = Play online
lobby = Lobby
reconnecting = No connection to the server. Trying again…
no_connection_in_game = No connection. Your clock may be running. Only time in which the server is down comes back.
move_not_sent = Your move is not sent yet
still_sending = Still trying. Your clock may run until it arrives.
return_to_game = Return to your game
game_has_ended = Your game has ended: { $result }
rated_game = Rated game
game = Game
option_waiting = { $label }{ "\u000A" }{ $count } waiting
find_opponent = Find an opponent
queue_is_rated = A win gives 6 points, and a loss costs 3.
queue_needs_account = Rated games need an account: a name and a password, no email.
looking_for_opponent = Looking for an opponent…
stop_looking = Stop looking
nobody_is_free = Nobody is free just now. You can play Zen, our computer player, while we keep looking.
play_zen_meanwhile = Play Zen (computer, unrated)
still_looking = An unrated game against the computer. We are still looking for a person.
live_games = Live games
no_live_games = Nobody is playing just now.
versus = { $first } – { $second }
watch = Watch
friend_game = With a friend
invite_text = Choose a game and send a link. For an unrated game your friend needs no account.
invite_friend = Invite a friend
your_invitations = Your open invitations
open_invitations =
    { $count ->
        [one] Your invitation is open
       *[other] { $count } open invitations
    }
friend_is_waiting = Your friend is waiting
rating = Rating
rated = Rated
unrated = Unrated
never_rated = This game is never rated. Your friend needs no account.
rated_invitation_text = Your friend needs an account. Two players can start five rated games a day; further ones are unrated.
unrated_invitation_text = Your friend needs no account.
create_link = Create link
invitation_from = Invitation from { $name }
send_link = Send this link to your friend. The game starts once they have accepted and you are on this page.
copy_link = Copy link
share_link = Share
qr_code = QR code of the link
withdraw = Withdraw invitation
rated_limit_reached = You two have started five rated games in the last day, so this one is unrated.
game_is_unrated = This game is unrated.
guest_welcome = You need no account: you play as a guest.
waiting_for_host = Waiting for { $name } to come back to this invitation. The game then starts by itself.
colours_at_random = The colours are drawn at random.
accept_invitation = Accept invitation
sign_in_to_accept = Sign in to accept
no_such_game = This game or invitation is not here

guest = (guest)
deleted_player = (deleted)
disconnected = disconnected
has_left = { $name } has left, and loses on time in { $time }.
is_not_here = { $name } is not here. The game is abandoned in { $time }.
rating_changed = { $rating } ({ $change })
title_your_turn = ● Your turn
title_started = ● Your game has started
title_offer = ● An offer for you
move_taken_back = Your move was taken back. { $reason }
offer_draw = Offer draw
draw_offered = Draw offered
accept_draw = Accept draw
offers_draw = Your opponent offers a draw.
decline = Decline
decline_rematch = No rematch
rematch = Rematch
rematch_is_offered = { $name } offers a rematch
rematch_unrated = Rematch (unrated)
accept_rematch = Accept rematch
offers_rematch = Your opponent offers a rematch · { $terms }
rematch_offered = Rematch offered · { $terms }
offer_not_accepted = Your offer was not taken up.
offer_withdrawn = You have taken your offer back.
opponent_has_left = Your opponent has left this page.
next_game = Next game

leaderboard = Leaderboard
ranked = { $place }. { $name }
no_rated_games = No rated games yet.
no_such_player = There is no such player
joined = Joined on { $date }
playing_now = Playing now
rating_chart = Rating over the latest games, between { $lowest } and { $highest }
tally = { $wins } won · { $draws } drawn · { $losses } lost
tally_rated = Rated: { $tally }
tally_unrated = Unrated: { $tally }
tally_zen = Against Zen: { $tally }
games = Games
no_games = No games yet.
older_games = Older games
result_won = Won
result_lost = Lost
result_abandoned = Abandoned
with_help = with Undo or Hint

error_unavailable = The server cannot be reached. Please try again.
error_refused = The server refused that.
error_outdated = This page is out of date. If it does not update itself, please reload it.
error_too_many = Too many attempts. Please wait a while.
error_sign_in = Please sign in first.
error_name_length = A username has { $fewest } to { $most } characters.
error_name_characters = A username begins with a letter or digit, and holds only those, “_”, “-” and “.”, without spaces.
error_name_reserved = That name could be taken for Zen, our computer player.
error_name_taken = That name is taken.
error_password_length = A password has { $fewest } to { $most } characters.
error_password_common = That password is among the first that anybody would try. Please choose another.
error_wrong_password = The username or password is wrong.
error_wrong_own_password = The password is wrong.
error_wrong_code = The username or recovery code is wrong.
error_already_playing = You already have a live game. Finish that first.
error_opponent_playing = The other player is in another game just now.
error_own_invitation = This is your own invitation.
error_terms_changed = Whether this game is rated has changed. Please look again.
error_not_your_game = You are not playing in this game.
error_wrong_turn = The game has moved on.
error_offer_too_soon = You cannot make that offer again yet.
error_game_too_long = A game of more than { $turns } turns cannot join your history.
error_history_full = Your history has no room for more games against Zen.
error_progress_full = Your account has no room for more progress. It stays on this device.

language = Language
language_name = English
home_learn = New to the game?
home_learn_text = Try each rule on the board, then a few tricks.
home_review = Where was it lost?
home_review_text = Zen goes through any game and shows the better moves.
learn = Learn
learn_game = Learn { $game }
illustrated_rules = Illustrated rules
try_it = Try it
start_over = Start over
lesson_task = You play { $side }. { $task }
lesson_solved = Well done! { $ending }
lesson_wrong = Not that one. Look again.
chapter_progress = { $title } · { $solved }/{ $all }
next_chapter = Next: { $title }

review = Review
review_title = Review a game
review_another = Another game
review_progress = How much of the game Zen has gone through
link_broken = This link does not hold a game.
link_too_new = This link comes from a later version of the site. Reload the page to open it.
chances_graph = Winning chances for { $side }, turn by turn
fault_tally = { $side }: inaccuracies { $inaccuracies } · mistakes { $mistakes } · blunders { $blunders }
is_good = { $turn } is a good move.
is_inaccuracy = { $turn } is an inaccuracy.
is_mistake = { $turn } is a mistake.
is_blunder = { $turn } is a blunder.
is_hopeless = { $turn } changes little: { $side } was already losing.
chances_fall = The chances of { $side } fall from { $from }% to { $to }%.
win_to_draw = It turns a win into a draw.
win_to_loss = It turns a win into a loss.
draw_to_loss = It turns a draw into a loss.
in_moves =
    { $moves ->
        [1] at once
       *[other] in { $moves } moves
    }
ways_to_move =
    { $count ->
        [one] only one way to move
       *[other] only { $count } ways to move
    }
cause_loses = { $other } can now win { $when }.
cause_blockade = { $other } can now block every move, and so win { $when }.
cause_loses_piece = { $other } can now make a mill and take { $when }.
cause_double_threat = { $other } gets a double threat, and takes { $when }.
cause_running_mill = { $other } gets a running mill, and takes { $when }.
cause_hemmed_in = { $side } is hemmed in { $when }, with { $ways }.
cause_draws = The game can now end in a draw { $when }.
cause_misses_win = It misses a win { $when }.
cause_misses_blockade = It misses a blockade that wins { $when }.
cause_misses_piece = It misses a mill { $when }.
cause_misses_squeeze = { $other } could have been hemmed in { $when }, with { $ways }.
better_was = Better was { $turn }.
try_any_move = Try any move on the board.
find_better = { $side } played { $turn } here. Find a better move.
certain_draw = With best play this is a draw, for certain.
certain_win = With best play { $side } wins, for certain.
certain_win_in =
    { $moves ->
        [1] { $side } wins with the next move, for certain.
       *[other] With best play { $side } wins within { $moves } moves, for certain.
    }
solved_win = With best play { $side } wins.
limit_left_aside = The solution does not count the draw after { $moves } moves without a capture, so a very slow win may run out of time.
chances_are = Zen’s estimate: { $shares }
sides_chances = { $side } { $percent }%
best_moves = Best moves for { $side }
show_values = Show all values
hide_values = Hide values
values_legend = Moves for { $side }: + wins, − loses, with the number of moves if known. = draws, with the number of replies that lose; gold sets the most traps. A percentage is Zen’s estimate.
percent = { $percent }%
value_win =
    { $moves ->
        [0] Wins
       *[other] Wins in { $moves }
    }
value_loss =
    { $moves ->
        [0] Loses
       *[other] Loses in { $moves }
    }
value_traps = Draw · { $losing }/{ $replies }
play_line = Play this line
expected_line = Zen expects: { $moves }
try_again = Try again
next_mistake = Next mistake
skip = Skip
finish = Finish
show_solution = Show me
take_back = Take back
variations = Variations and comments
comment = Comment
comment_text = Your comment on this move
promote = Promote variation
delete_moves = Delete from here
delete_moves_text = This deletes the move on the board, with its comment and all that follows it.
keep_moves = Keep them
yes_delete = Yes, delete
play_on = Play on against Zen
edit_position = Edit position
replaces_game = This replaces your unfinished game of { $game }.
copy_game_link = Copy link to game
copy_position_link = Copy link to position
export_game = Export (PGN)
export_all = Export all (PGN)
export_games = Export my games (PGN)

import_game = Import a game
import_text = A record from here, Sanmill or PlayOK, or a plain list of moves.
record_text = Moves or record
read_moves = Import
choose_file = Choose a file
fits_several = These moves fit more than one game. Choose the one that was played.
game_number = Game { $number }
turn_count =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
open = Open
open_until_fault = Open up to it
more_games = More games
bad_move = Move { $number }, “{ $text }”: { $reason }
move_unreadable = That is not a move on this board.
move_out_of_sequence = This number is out of sequence, so moves before it are missing or written twice.
move_hand_empty = There is nothing left to place.
move_not_own = The player has nothing on the starting point.
move_capture_missing = It makes a mill, but takes nothing.
move_not_enemy = The opponent has nothing there to take.
move_protected = What it takes is protected by a mill.
move_double_capture = It takes two for a double mill. That is another rule: here a move takes one.
notice_result = The record also gives the result { $stated }, but the game counts as { $counted }.
notice_variation = A variation is kept as a comment. { $fault }
notice_count = The position’s count towards the move limit, { $turns }, starts again from 0.
record_too_large = The text is larger than { $megabytes } MB.
record_not_text = The file is not text. A record is plain text, saved as UTF-8.
record_too_deep = Line { $line }: variations are nested more than { $most } deep.
record_too_long = Line { $line }: the game has more than { $most } turns.
record_unmatched = Line { $line }: “{ $bracket }” is never closed.
record_empty = The text holds no game.
record_unknown_variant = “{ $name }” is not one of the three games played here.

set_up_position = Set up a position
editor_text = Each tap changes a point: { $first }, { $second }, free.
in_hand_of = { $side } holds
to_move = To move
analyse = Analyse
clear_board = Clear
impossible_position = This position is impossible. { $reason }
setup_unreadable = It does not fit this game’s board.
setup_too_many = A side has more than { $count }, on the board and in hand together.
setup_too_few =
    { $game ->
        [three] Each side has three pieces, on the board and in hand together.
       *[other] Too few are left, on the board and in hand together: the game would have ended earlier.
    }
setup_two_winners = Both sides have a line of three.
setup_hands = The sides place in turn. With { $first } to move the hands are equal; with { $second } to move, { $second } holds one more, or both are empty.

your_ladder = Your ladder
ladder_text = A win without Undo or Hint takes you up a level, and two losses in a row take you down one. You may choose any level.
level_of = Level { $number } of { $levels }
next_opponent = Next opponent: { $name }
up_next = Up next
beaten = Beaten
won_with_help = { $wins } won with Undo or Hint
play_level = Play { $name }
next_level = Next level: { $name }
it_slipped = It slipped at move { $number }. Try it
recent_games = Recent games
all_games = All games
your_games = Your games
games_are_kept = This device keeps the latest { $most } games that ended on it.

puzzles = Puzzles
puzzles_of = Puzzles · { $game }
todays_puzzle = Today’s puzzle
streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
solve = Solve
solved = ✓ Solved
theme = Theme
all_themes = All themes
missed_puzzles = Missed puzzles
endgame_drills = Endgame drills
theme_mill = Make a mill
theme_double_threat = Double threat
theme_defence = Defence
theme_right_capture = The right capture
theme_running_mill = Running mill
theme_blockade = Blockade
idea_mill = Look for a line that you can fill before it is blocked.
idea_double_threat = Work towards two threats at once.
idea_defence = First see what your opponent threatens.
idea_right_capture = It matters what you take.
idea_running_mill = One move can leave a mill and close another.
idea_blockade = Count your opponent’s moves, and take them away.
idea_flying = You can fly to any free point.
idea_barred_mill = A mill that was left to make another is barred for a turn.
look_here = Look at { $point }.
task_win =
    { $moves ->
        [one] Win with this move.
       *[other] Win within { $moves } moves.
    }
task_take =
    { $moves ->
        [one] Make a mill, and take.
       *[other] Be the first to take, within { $moves } moves.
    }
task_hold = Find the only move that holds.
task_win_drill = Win against Zen Master.
task_hold_drill =
    { $moves ->
        [one] Hold the draw for one more move.
       *[other] Hold the draw against Zen Master for { $moves } moves.
    }
checking = Checking…
right_so_far = Right! { $task }
wrong_win = { $turn } does not win in time.
wrong_take = With { $turn } you are not in time.
wrong_hold = { $turn } loses.
wrong_win_drill = { $turn } lets the win slip.
solution = Solution
the_solution = This is how it goes.
puzzle_solved = Solved!
next_puzzle = Next puzzle
puzzle_standing = Your level: { $level } · solved: { $solved } · to try again: { $missed }
no_such_puzzle = There is no such puzzle.
none_missed = No missed puzzle is waiting. Choose another theme.
