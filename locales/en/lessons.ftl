introduction =
    { $game ->
        [twelve] Two players have twelve Soldiers each. Line up three to win an enemy Soldier, and win the game by leaving your opponent two Soldiers or no move. Purple begins.
        [three] Two players have three pieces each. The first to line up all three wins. White begins.
       *[other] Two players have nine pieces each. Line up three to take an enemy piece, and win by leaving your opponent two pieces or no move. White begins.
    }
chapter_rules = The rules
chapter_endings = How a game ends
chapter_strategy = Playing well
chapter_table = On this site
chapter_history = A short history

place_title = Place
place_text =
    { $game ->
        [twelve] The board starts empty. While you hold Soldiers, your turn is to put one on any free circle. Nobody may pass.
       *[other] The board starts empty. While you hold pieces, your turn is to put one on any free point. Nobody may pass.
    }
place_task =
    { $game ->
        [twelve] Tap a free circle.
       *[other] Tap a free point.
    }
line_title = Three in a line wins
line_text = Any row, column or long diagonal will do, whether you complete it by placing or by moving. Nothing is ever taken.
line_task = Win the game.
mill_title = Make a mill, and take
mill_text =
    { $game ->
        [twelve] Three of yours along one line are a mill. Completing one wins an enemy Soldier, which leaves the board for good. It is always exactly one, even if two mills close at once.
       *[other] Three of yours along one line are a mill. Completing one takes an enemy piece off the board for good. It is always exactly one, even if two mills close at once.
    }
mill_task = Complete the mill, then tap what you take.
diagonal_title = The diagonals count
diagonal_text = Four diagonal lines join the corners. Soldiers move along them, and three on a diagonal are a mill like any other.
diagonal_task = Make a mill on the diagonal.
move_title = Move
move_text =
    { $game ->
        [twelve] Once your hand is empty, your turn is to move one Soldier along a line to the next circle, which must be free. Nothing jumps.
       *[other] Once your hand is empty, your turn is to move one piece along a line to the next point, which must be free. Nothing jumps.
    }
move_task = Tap one of yours, then where it should go. Or drag it.
protected_title = A mill protects
protected_text = You may not take from an enemy mill while there is anything else to take. Only when all of them stand in mills may you choose freely.
protected_task = Move g4 to g7. Try to take from the mill, then take what you can.
reopen_title = Open a mill, and close it
reopen_text = A mill that just stands there takes nothing more. Step out of it, and step back on a later turn: it counts anew each time. Take care that the gap cannot be filled meanwhile.
reopen_task = Move d7 to d6. After the reply, close the mill again.
barred_title = The barred mill
barred_text = Purple has just left the top mill and, with the same move, made another. The mill that was left is now barred for one turn: no Soldier may complete it. A turn later it is free again.
barred_task = Try d6 back to d7, then make any other move.
fly_title = Fly
fly_text =
    { $game ->
        [twelve] When you are down to exactly three, you no longer keep to the lines: move to any free circle. Your opponent still steps, unless they have three too.
       *[other] When you are down to exactly three, you no longer keep to the lines: move to any free point. Your opponent still steps, unless they have three too.
    }
fly_task = Fly to g1.
fly_mill_title = Fly into a mill
fly_mill_text = A flight that completes a mill takes as usual. So a flier with two in a line always threatens, from anywhere on the board.
fly_mill_task = Fly into a mill, and take.
two_left_title = Down to two loses
two_left_text = Two can never make a mill. Whoever has only two left, on the board and in hand together, has lost.
two_left_task = Win the game.
blocked_title = No move loses
blocked_text = Nobody may pass. A player who cannot move has lost, however many they have left.
blocked_task = Close the last way out.
full_board_title = Draw: a full board
full_board_text = If all 24 Soldiers are placed and none is taken, no circle is free and the game is drawn.
full_board_task = Fill the last circle.
repetition_title = Draw: the third time
repetition_text = When the same position, with the same side to move, comes for the third time, the game is drawn at once. The board warns you first: a circling arrow marks a move that repeats, and an equals sign one that draws.
repetition_task =
    { $game ->
        [three] Pick up c3, and make the move that draws.
       *[other] Pick up d5, and make the move that draws.
    }
move_limit_title = Draw: the move limit
move_limit_text =
    { $game ->
        [twelve] Once either side is down to three Soldiers, ten moves each without a capture draw the game. A capture starts the count again.
       *[other] After 50 moves each without a capture, placements included, the game is drawn. A capture starts the count again. Repeating a position does not end the game.
    }
move_limit_task = One turn is left. Make any move.
agreement_title = Draw: by agreement
agreement_text = In an online game you may offer a draw, as you might in this level position. The offer stands until your opponent accepts, declines or moves.
marks_title = What the marks mean
marks_text =
    { $game ->
        [twelve] Purple’s last move is lime, and Green’s is orange. A mill is outlined. A dashed outline is left where a Soldier was won, and red marks a move that is not offered. Whatever you may tap next lights up.
        [three] A ring and a trail show each side’s last move. Red marks a move that is not offered. Whatever you may tap next lights up.
       *[other] A ring and a trail show each side’s last move, and a mill is outlined. A dashed outline is left where a piece was taken, and red marks a move that is not offered. Whatever you may tap next lights up.
    }
clocks_title = Clocks
clocks_text = Practice has no clock. In a match, and online, each side has 10, 15, 30 or 60 minutes for the whole game, and no move may take over 2 minutes. Running out of either loses. You have 60 seconds for your first move, or the game is abandoned with no result. Until both have moved, resigning only aborts it. Choosing what to take is part of your turn, and the step that closed the mill is final.
ratings_title = Ratings
ratings_text = With an account you have one rating for Twelve and one for Nine, both from 1000. Beating a person gives 6, losing costs 3, and a draw changes nothing. Games against Zen, on one screen or with a guest are never rated. Two players can start five rated games against each other a day, however they meet.
controls_title = Controls
controls_text = Tap to place. To move, tap and tap again, or drag. On a keyboard, go to a point with the arrow keys or by typing its name, and press Enter; Escape lets go. Away from the board, the left and right arrows step through the moves. Practice has Undo and Hint.

spread_title = Spread out
spread_text = Beginners rush for a first mill. It is easily blocked, and even when it comes it leaves three pieces huddled together with nowhere to go. Take open points in different parts of the board, and the mills will follow.
spread_task = Take a point with at least three free neighbours.
junctions_title = Take the junctions
junctions_text = The four midpoints of the middle square have four neighbours each. Other midpoints have three, and corners only two. A piece on a junction is hard to shut in, and gets in the enemy’s way.
junctions_task = Take the best point that is left.
block_title = Block two in a line
block_text = Before each move, look for two enemy pieces on a line whose third point is free. Unless you have something stronger, fill it.
block_task = Stop the mill.
double_title = Two threats at once
double_text = One threat gets blocked. Look for a point where two of your lines cross, each with one piece of yours and none of the enemy’s. Only one of the two can be stopped.
double_task = Threaten two mills with one piece.
running_title = The running mill
running_text = Put two mills side by side so that one piece leaves the first as it completes the second. It then takes a piece on every turn. Meanwhile, take whatever could stop it or make a mill of its own.
running_task = Start the running mill, and take a dangerous piece.
blockade_title = Win by blockade
blockade_text = Many games are won without a single mill. Spend your last placements beside the enemy’s clusters, on the points that they would move to. A side that runs short of moves must open its lines, or cannot move at all.
blockade_task = Place your last piece so that White cannot open the mill.
flier_title = Two threats against a flier
flier_text = A flier can block any one mill, from anywhere. So prepare two before you bring your opponent down to three, and open them with the same move.
flier_task = Make two threats with one move.
shut_title = Keep your mill shut while flying
shut_text = With three pieces your mill is all that you have. Keep it shut whenever you can. When you must open it, leave a gap that no enemy can step into, land where you spoil a line of theirs, and shut it again at once.
shut_task = Stop Black’s mill, and leave a gap in yours that Black cannot reach.
twelve_diagonals_title = What the diagonals change
twelve_diagonals_text = The lessons for Nine hold here too, but every circle of the middle square has four neighbours, and each corner lies on three lines. Double threats come within a few turns, so look along the diagonals before every move.
twelve_diagonals_task = Make sure of a mill on your next move.
twelve_room_title = Keep a way out
twelve_room_text = With 24 Soldiers for 24 circles, the board is nearly full when the hands are empty. Before your last placements, count the free circles that you will be able to move to, and which of them your opponent can still fill or clear with a mill.
twelve_room_task = Only one circle saves Purple from losing at once. Find it.
twelve_squeeze_title = Squeeze on a full board
twelve_squeeze_text = On a crowded board a free move is worth more than a Soldier. Spend your last placement on the circle that your opponent needs, and keep the free ones on your own side.
twelve_squeeze_task = Place your last Soldier so that you win within three moves.
twelve_barred_title = What the barred mill changes
twelve_barred_text = A running mill cannot swing straight back, so it takes on every second turn at best. The defender gets a turn in which to fill the gap. Guard it before you swing, or keep a third mill ready.
centre_title = Take the centre
centre_text = The centre lies on four lines and touches every other point. Whoever begins there can force a win, so give the first move to the newer player.
centre_task = Make the best first move.

europe_title = In Europe
europe_text = People played morris all over Europe from the Middle Ages until the 18th century, and they made boards wherever they had time to pass. You can still find them cut into the benches of cloisters and the walls of castles, and at medieval and Viking sites in England, Ireland, France and Germany.
abroad_title = Further afield
abroad_text = Settlers are said to have brought the twelve-piece game to New England in the 17th century. Its cousin Morabaraba is at home in Southern Africa, where a board some 800 years old was found at Mapungubwe. In Turkey, Nine is called Dokuz Taş. The whole family may be as old as ancient Egypt.
