language-name = English

## The site

site-name = Morris
site-title = Play Nine Men’s Morris online
site-description = Play Three, Six, Nine and Twelve Men’s Morris with a friend or against the computer. Free, and with no account.
learn = Learn
rules = Rules
needs-script = Playing needs JavaScript.
load-failed = The game couldn’t be loaded. Reload the page to play.
browser-too-old = This browser is too old to play in. Morris needs Chrome 104, Firefox 98, Safari 15.4 or later.
no-cookie = This browser didn’t keep the cookie that holds your seat. Allow cookies for this site, and try again.
problem = That didn’t work
problem-not-found = Nothing here
problem-expired = This invitation has expired
to-start = Go to the start screen
imprint = Imprint
privacy = Privacy
passphrase-title = This site is private
passphrase-detail = Starting a game here takes a passphrase, once on each device. If you were invited, just open your link.
passphrase = Passphrase
passphrase-wrong = That isn’t the passphrase. Ask whoever runs this site.
passphrase-send = Continue

## The game's terms

light = Light
dark = Dark
computer = Computer
easy = Easy
medium = Medium
hard = Hard
strength-name = { $step ->
    [1] Seed
    [2] Sprout
    [3] Wheat
    [4] Breeze
    [5] Brook
    [6] Cog
    [7] Millstone
    [8] Waterwheel
    [9] Windmill
    [10] Storm
    [11] Mountain
   *[12] Star
}
step = Step { $step }
game-name = { $men ->
    [3] Three Men’s Morris
    [6] Six Men’s Morris
    [12] Twelve Men’s Morris
   *[9] Nine Men’s Morris
}
game-short-name = { $men ->
    [3] Three
    [6] Six
    [12] Twelve
   *[9] Nine
}
with-diagonals = { $game } with diagonals
without-flying = { $game } without flying
summary = Take turns to place your { $men } men, then slide them along the lines. Three in a line make a mill, which removes an enemy man. Win by leaving your opponent two men, or no move.
summary-flying = Your last three men may fly to any empty point.
summary-no-flying = There is no flying: your last three men still slide.
summary-three = Take turns to place your three men, then slide them along the lines. The first to get three in a line wins.
summary-diagonals = The diagonals count as lines.
minutes = { $count } min
seconds = { $count } s
time-control = { $base } + { $increment } s a move
days-a-move = { $count ->
    [one] 1 day a move
   *[other] { $count } days a move
}
time-left = { $count } { $unit ->
    [minutes] min
    [hours] h
   *[days] days
}
moved-ago = Moved { $count } { $unit ->
    [minutes] minutes
    [hours] hours
   *[days] days
} ago

## The start screen

start-title = Play Morris
start-detail = Three in a row makes a mill. No account needed.
start-learn = Learn it in two minutes.
choose-game = Game
with-friend = Play a friend online
with-computer = Play the computer
on-one-screen = Two players, one screen
on-one-screen-detail = Take turns on this device
flying-detail = The last three men may move to any empty point.
diagonals = Diagonals
diagonals-detail = With them, the first player can force a win from the centre.
your-side = Your side (Light moves first)
play-light = You play Light
play-dark = You play Dark
random-side = Random side
friend-options = With a friend
nickname = Your nickname (optional)
nickname-short = Nickname
clock = Clock
no-clock = No clock
allow-hints = Hints
allow-hints-detail = Both players may ask for hints.
my-games = My games
waiting-for-you = Waiting for you
next-opponent = Your next opponent
play = Play
daily-detail = A new one every day
solved-today = Solved
streak = Days in a row: { $days }
all-opponents = All { $count }
opponents = Opponents
none-beaten = Beat an opponent without hints or undo to earn its trophy.
best-unaided = Highest beaten unaided: { $name }
beaten-unaided = beaten unaided
suggested = Next
rating = rated { $rating }
wins = won
draws = drawn
losses = lost
ladder-detail = Each opponent usually beats the one before. The ratings come from their games of Nine against each other. Your results are kept in this browser, for each of the four games.
list-draw = Draw offered
list-rematch = Rematch offered
list-question = Asks you
more-games = { $count } more
a-friend = A friend
one-screen = One screen
list-invited = Invitation open
list-expired = Expired
list-their-turn = Their turn
hide = Hide this game
hidden = The game is hidden. Its link still works.
show-again = Show it again
shared-computer = On a shared computer?
forget = Forget this device
forget-detail = This browser gives up its seats in all games, and forgets your results. To get back into one, keep its “Continue on another device” link first. Computer and one-screen games also open from the browser’s history, so clear that too.

## The invitation

invite-title = Invite your friend
invite-detail = Send this link. The game starts when they join.
invite-message = Play { $game } with me
waiting-for-friend = Waiting for your friend…
invited = You’re invited to a game
invited-by = { $name } invites you to a game
not-begun = This game hasn’t begun yet
join = Join
you-play = { $side ->
   *[light] You play Light and move first
    [dark] You play Dark and move second
}
hints-allowed = Hints allowed
hints-off = No hints
link = Link
copy-link = Copy link
copied = Copied
copy-by-hand = Selected: copy it now
share = Share…
qr-code = The link as a QR code
loopback-warning = This link works only on this computer. To play across devices, open the site at its network address.

## The board and the players

board-label = Board. Arrow keys move between the points, and Enter chooses one.
point-label = { $point }, { $occupant ->
    [light] light man
    [dark] dark man
   *[nobody] empty
}{ $role ->
    [held] , picked up
    [movable] , can move
    [target] , legal
    [removable] , can be removed
   *[none] {""}
}
name-is-you = { $name } (you)
here = here
away = away
score = Score in this series
in-hand = { $count } in hand
sliding = Sliding
flying = Flying
taken = { $count } taken

## The prompt

your-turn = Your turn
their-turn = { $name } to move
computer-thinks = The computer is thinking
mill = Mill!
do-place = Place a man on an empty point.
do-slide = Slide a man to a neighbouring point.
do-fly = Fly a man to any empty point.
do-choose-target = Now choose where it goes.
do-remove = Remove one of the marked men.
they-place = Waiting for them to place a man.
they-slide = Waiting for them to slide a man.
they-fly = Waiting for them to fly a man.
they-remove = { $name } is choosing a man to remove.
they-are-away = They aren’t here just now.
watching = You are watching this game.
looking-back = Looking back. Tap the board to return to the game.
hint-coming = Looking for the best move…
hint-is = Hint: { $best }, marked in blue.
warn-repetition = { $step } would draw: the same position a third time.
warn-no-mill = { $left ->
    [one] A draw after one more move without a mill.
   *[other] A draw after { $left } more moves without a mill.
}
warn-flying = { $name } has three men left and may now fly anywhere.
offline = You’re offline. Reconnecting…
move-unsent = Your move is waiting to be sent
line-silent = No answer from the server. Still trying…
move-unconfirmed = Your move isn’t confirmed yet
undo-unconfirmed = Your undo isn’t confirmed yet
resignation-unconfirmed = Your resignation isn’t confirmed yet
command-unconfirmed = That isn’t confirmed yet
you-won = You won
you-lost = You lost
they-won = { $name } won
drawn = Draw
called-off = Called off
by-mill = { $winner } has three in a line.
by-two-men = { $loser } has only two men left.
by-blockade = { $loser } is blocked and cannot move.
by-full-board = The board is full.
by-repetition = The same position came up three times.
by-no-mill = A hundred moves passed without a mill.
by-resignation = { $loser } resigned.
by-time = { $loser } ran out of time.
by-agreement = Both players agreed.
by-annulment = This game was called off and doesn’t count.

## For screen readers

said-placement = { $name } placed a man on { $to }.
said-move = { $name } moved from { $from } to { $to }.
said-removal = That closed a mill and removed the man on { $point }.
said-undone = The move was taken back.
said-game-begins = The game begins.

## Refusals

tap-game-over = The game is over.
tap-not-your-turn = It isn’t your turn yet.
tap-still-sending = The last move is still on its way.
tap-occupied = That point is taken.
tap-not-own-man = That man isn’t yours to move.
tap-not-adjacent = A man slides just one step along a line.
tap-not-enemy-man = Choose one of the marked men to remove.
tap-in-mill = That man is in a mill. Choose another.
tap-must-place = Place all your men before you move one.
tap-pick-a-man = First pick one of your men.
tap-shut-in = That man has nowhere to go.
not-while-offline = That needs a connection. Try again in a moment.
link-outdated = This private link no longer holds a seat.
refused-not-found = There is no game or page at this address. Check that the whole link was copied; if it was, the game has been deleted. Games played in this browser are listed on the start screen.
refused-expired = Nobody joined it within 30 days. Start a new game and send a fresh link.
refused-not-your-seat = You have no seat in this game.
refused-stale = The game had moved on, so that wasn’t done.
move-too-late = The game had moved on, so that wasn’t played.
answer-too-late = That offer was no longer open.
refused-illegal = That move isn’t legal.
refused-already-seated = This browser already plays the other side.
refused-not-now = That isn’t possible just now.
refused-name = A nickname has at most 24 printable characters.
refused-busy = Too much at once. Try again in a moment.
refused-storage = The server couldn’t save that. Try again shortly.
refused-passphrase = To keep this game on the server, give its passphrase on the start screen.
refused-request = The server couldn’t accept that request.
refused-internal = Something went wrong on the server.

## Buttons and the menu

undo = Undo
hint = Hint
takeback = Takeback
offer-draw = Draw
rematch = Rematch
go-to-rematch = Go to the rematch
play-again = Play again
try-step = Try { $name }
new-game = New game
menu = Menu
menu-game = Game
menu-share = Share and study
menu-seat = Your seat
menu-settings = Settings
close = Close
save = Save
moves = Moves
no-moves-yet = The moves will appear here.
first-move = To the start
previous-move = One move back
next-move = One move forward
last-move = To the latest move
how-to-play = How to play
coordinates = Coordinates
sound = Sound
change-nickname = Change nickname
continue-elsewhere = Continue on another device
private-link-detail = Keep this link private: whoever opens it can play your side.
let-someone-watch = Let someone watch
watch-link-detail = Anyone with this link can follow the game live.
remind = Remind them
remind-detail = Send this link. It takes them straight back to the game.
remind-message = It’s your move in our game of { $game }
resign = Resign
resign-detail = The game ends, and { $name } wins.
reopen = Reopen the guest’s seat
reopen-detail = Did the wrong person join? They lose the seat, and the invitation works again.

## Between friends

accept = Accept
decline = Decline
withdraw = Withdraw
ask-draw = { $name } offers a draw.
ask-takeback = { $plies ->
    [2] { $name } asks to take back two moves: theirs and your reply.
   *[1] { $name } asks to take back a move.
}
ask-rematch = { $name } offers a rematch.
ask-seat = Someone in another browser says they are { $name } and asks for that seat. Accept only if you’re sure.
asked-draw = You offered a draw.
asked-takeback = You asked for a takeback.
asked-rematch = You offered a rematch.
asked-seat = You asked for your seat back. The request waits until { $name } answers.
declined = { $name } declined.
withdrawn = { $name } withdrew the offer.
claim-withdrawn = The request for a seat was withdrawn.
draw-lapsed = The move ended the draw offer.
takeback-lapsed = The move ended the takeback request.
your-seat-asked-for = Someone is asking for your seat.
seat-shared = Your opponent let another browser onto your seat. Was that you?
shut-out = No: shut it out
shut-out-title = Shut it out
shut-out-detail = The other browser loses your seat. Its moves in an unfinished game are undone. A result stands, unless your opponent agrees to annul it.
disputed = { $name } shut out someone who had taken their seat. The result stands unless both players agree to annul it.
you-disputed = You shut the other browser out. The result stands unless both players agree to annul it.
you-restored = What the other browser did has been undone.
ask-restore = { $name } says that someone else used their seat. Go back to before that? Any results since would be annulled.
asked-restore = { $name } is being asked to undo what the other browser did.
vouch = Yes, that was me
seat-lost = This browser no longer holds a seat in this game.
restored = { $name } shut out someone who had taken their seat, and what that person did was undone.
keep-your-seat = Your seat is kept in this browser. A private link takes it anywhere.
game-waits = The game will wait for them.
both-seats-taken = Both seats are taken.
is-this-your-game = Is this your game?
claim-detail = If you began this game in another browser, ask for your seat back. Your opponent has to agree.
i-am = I am { $name }
both-players-here = Both players have the game open. If one is you, choose “Continue on another device” in the menu there.

## The tutorial

tutorial-title = Two-minute tutorial
lesson-count = Step { $number } of { $total }
lesson-next = Next
lesson-skip = Skip
lessons-again = Start over
lesson-try-again = That’s legal, but not the move we need. Follow the blue mark.
play-now = Play a game
back-to-game = Back to the game
lesson-place = Place a man
lesson-place-task = You are Light and have nine men. Tap any point to place the first.
lesson-place-done = Good. The players take turns until all their men are placed.
lesson-mill = Close a mill
lesson-mill-task = Three of your men along one line make a mill. Complete the top line.
lesson-mill-done = Each mill removes an enemy man. Leave your opponent only two, and you win.
lesson-remove = Remove a man
lesson-remove-task = Close your mill again. This time Dark has a mill too, and it protects its men.
lesson-remove-done = Men in a mill are safe, unless there is no other man to take.
lesson-slide = Slide
lesson-slide-task = With all men placed, you slide one step along a line. Slide a man into a mill.
lesson-slide-done = Mills made by sliding remove a man, just as before.
lesson-fly = Fly
lesson-fly-task = Down to three men, you may fly to any empty point. Fly into a mill.
lesson-fly-done = Three flying men are dangerous to the very end.
lesson-blockade = Win by blockade
lesson-blockade-task = A player who cannot move loses. Dark has one way out. Close it.
lesson-blockade-done = Dark cannot move, so you win without taking a man.
lesson-running = The running mill
lesson-running-task = One of your men can leave its mill and close another. Do that, then slide it back.
lesson-running-done = A man on every move! That’s all the rules. You’re ready to play.

## The rules page

rules-title = Rules and strategy
rules-lead = Morris is a game for two, with no luck in it. Line up three men to take one of your opponent’s, and win by wearing them down or shutting them in. These are the rules of Nine Men’s Morris; the other three games follow below.
rule-place = First, place your men
rule-place-body = Each side has nine men, and Light begins. Take turns to put one man on any empty point, until both hands are empty.
rule-place-figure = Light has just placed a second man.
rule-mill = Mills remove men
rule-mill-body = Three of your men along one drawn line are a mill. Whenever you close one, remove an enemy man for good: just one, even if you close two mills at once. A man in a mill may be taken only if all the enemy’s men are in mills.
rule-mill-figure = Light closed the top line. Dark’s mill is safe, so only the marked man can go.
rule-slide = Then, slide them
rule-slide-body = Once all your men are placed, a turn is to slide one along a line to a neighbouring empty point. You cannot jump, and you cannot pass.
rule-slide-figure = The raised man can reach the four marked points.
rule-again = The same mill counts again
rule-again-body = This is the commonest dispute. You may open your mill by sliding a man out, and close it on your next turn. It removes a man every time.
rule-again-figure = The man slides back into its mill and removes again.
rule-fly = The last three men fly
rule-fly-body = With only three men on the board and none in hand, you may move to any empty point. Flying men still close mills and remove, and both sides can fly at once. Flying can be switched off before a game.
rule-fly-figure = Light may fly to any marked point.
rule-win = Winning
rule-win-body = You win when your opponent has fewer than three men, or has no legal move on their turn. A player can also resign, or lose on time if there is a clock.
rule-win-figure = Dark has four men and no move, and loses.
rule-draw = Draws
rule-draw-body = The game is drawn when the same position comes up for the third time with the same side to move; when a hundred moves in a row, fifty each, pass without a mill after the last man is placed; when the board is full, which can happen only in Twelve; or when both players agree.
four-games = The four games
about-three = Three men each. Nothing is removed and nobody flies: the first mill wins. With diagonals, the first player can force a win from the centre.
about-six = Six men each on two squares. Mills lie only along the squares’ sides, and nobody flies.
about-nine = The classic: nine men each on three squares. With perfect play it is a draw.
about-twelve = Twelve men each, with the corners joined too. The diagonals carry moves and mills. A full board is a draw.
strategy = Strategy
tip-mobility = Mobility before material
tip-mobility-body = An early mill often leaves your men bunched together and easy to wall in. Room to move usually wins more than it costs.
tip-junctions = Take the junctions
tip-junctions-body = The midpoints of the middle square have four neighbours, the other midpoints three, and corners only two. Men on junctions are the hardest to shut in.
tip-junctions-figure = All four junctions are taken.
tip-spread = Spread over the squares
tip-spread-body = Place men on all three squares. They then threaten in several places, and one enemy man cannot hold up many of yours.
tip-block = Block
tip-block-body = Before every move, look for two enemy men on a line with the third point empty. If a man can get there next turn, take that point or stand in its way.
tip-fork = Make a fork
tip-fork-body = A man where two of your open lines meet makes two threats at once, and only one can be blocked.
tip-fork-figure = Light threatens a mill along the top of the middle square, and another down its left side.
tip-running = Build a running mill
tip-running-body = In a running mill, or Zwickmühle, one man shuttles between two mills and removes a man on every move. To stop one, occupy the point it is about to return to, or close a mill of your own and take a man from its open side.
tip-running-figure = The man left one mill and closed another. Next turn it goes back.
tip-shut-in = Shut in the last four
tip-shut-in-body = Four men cannot fly. Instead of taking one more, herd them against an edge until they have no move.
tip-count = Count before you let them fly
tip-count-body = Take the fourth-last man only when you can close another mill straight away. Have two mills ready, since a flying man can block any one, and check that you aren’t handing your opponent a mill first.
background = Background
names = Other names
names-body = In English the game is also called Mill, Merels, Merrills and Cowboy checkers. It is Mühle in German and jeu du moulin in French. Morabaraba, played in southern Africa, is a close relative of Twelve Men’s Morris with some rules of its own.
history = A short history
history-body = The game is ancient, and nobody knows where it began: boards scratched into old stones are hard to date. It was widespread in medieval Europe, where they were cut into cloister seats and village greens. In Shakespeare’s A Midsummer Night’s Dream, Titania complains that the rain has filled the nine men’s morris with mud.

## Hints

unbeatable-in = Hard cannot be beaten at { $game }.
hint-headline = Hint: { $best }
why-with-motive = It { $does }{ $verdict ->
    [wins] , and wins by force
    [draws] , and holds the draw
    [only-draw] , and no other move holds the draw
    [loses] , but loses against best play
   *[none] {""}
}.
why-verdict = { $verdict ->
   *[wins] It wins by force.
    [draws] It holds the draw.
    [only-draw] Only this move holds the draw.
    [loses] It loses against best play.
}
why-line = Play might go { $line }.
why-all-lose = Every move loses against best play; this is the toughest.
why-closes-mill = closes a mill
why-blocks-mill = blocks a mill
why-double-threat = threatens two mills at once
why-starts-running-mill = sets up a running mill
why-stops-running-mill = stops the opponent’s running mill
why-shuts-in = shuts in the marked men
why-frees-own = frees the marked men
why-avoids-flying-mill = keeps the opponent from flying into a mill

## Offline

offline-title = You’re offline
offline-tag = offline
needs-connection = This needs a connection, as playing a friend online does. The page comes back by itself. Meanwhile you can play the computer, or share this screen.
friend-needs-connection = Needs a connection
playing-offline = You’re offline. The game is kept here, and sent when the connection is back.
cannot-keep = This browser won’t store the game. Keep this page open.
engine-broken = The computer can’t run on this device. Try reloading.
on-this-device = On this device
forked = This game also went on elsewhere, so both are kept. This is the one you played here.
forked-on-start = A game you played offline also went on elsewhere, so both are kept.
stay-here = Stay here
open-the-other = Open the other
open-game = Open the game

## The analysis board

analysis-title = Analysis board
analyse = Analyse
best-moves = Best moves, with { $name }’s chances
percent = { $percent }%
worth-win = Win
worth-draw = Draw
worth-loss = Loss
play-it-out = Play the computer
share-analysis = Share
set-up = Set up
set-up-title = Set up a position
set-up-detail = Tap a point for a light man, again for a dark one, again to clear it.
side-to-move = To move
hand-of = { $name } has in hand
paste-position = Or paste a position, ours or Sanmill’s
empty-board = Clear
cancel = Cancel
bad-address = Part of this link could not be read. Check that all of it was copied.
position-unreadable = That is not a position. One looks like .../.L./.../....D./.../.../... L 8 8 0: the points, who moves, both hands, and the moves without a mill.
position-shape = The points don’t fit this game’s board.
position-too-many-men = A side has more men, board and hand together, than this game gives it.
position-too-few-men = Too few men: the side to move needs two, and the other three.
position-hands = The side to move must hold as many men in hand as the other, or one more.
position-already-won = The side to move has a mill, which would have ended the game.
position-removal-owed = A man is still to be removed. Copy the position after that.

## The review

review = Review
review-board = The position at the chosen move
review-progress = Looking at move { $done } of { $total }…
review-summary = { $name }: { $mistakes ->
    [one] 1 mistake
   *[other] { $mistakes } mistakes
} (?) and { $blunders ->
    [one] 1 blunder
   *[other] { $blunders } blunders
} (??)
review-legend = The more light in the graph, the better for Light. Above the green bar it is proved; the rest is an estimate.
graph-label = Graph of the advantage, move by move
is-sound = { $name } played { $played }.
is-mistake = { $name }’s { $played } was a mistake.
is-blunder = { $name }’s { $played } was a blunder.
proved = Proved
estimated = Estimate
proved-prospects = { $percent ->
    [100] { $name } then wins by force.
    [0] { $name } then loses against best play.
   *[other] With best play it is then a draw.
}
estimated-prospects = { $name }’s chances are then about { $percent }%.
better-was = Better was { $better } ({ $worth }), in blue.
turning-point = Turning point
next-mistake = Next mistake
try-again = Try it again from here

## Puzzles

puzzles = Puzzles
puzzle-number = No. { $number }
daily-puzzle = Today’s puzzle
difficulty = difficulty { $level } of 5
already-solved = solved
puzzle-tally = { $solved } of { $total } solved
theme = Theme
all-themes = All themes
theme-fork = Fork
theme-running-mill = Running mill
theme-blockade = Blockade
theme-saving-draw = Saving a draw
goal-win = { $name } to win in { $moves ->
    [one] one move
   *[other] { $moves } moves
}
goal-man-ahead = { $name } to get a man ahead in { $moves ->
    [one] one move
   *[other] { $moves } moves
}
goal-running-mill = { $name } to get a running mill in { $moves ->
    [one] one move
   *[other] { $moves } moves
}
goal-hold-draw = { $name } to hold the draw{ $moves ->
    [one] {""}
   *[other] {" "}for { $moves } moves
}
puzzle-right = Right. Keep going.
puzzle-wrong = That lets it slip. Try another move.
puzzle-solved = Solved!
running-mill-is = In a running mill, one man can slide out of a mill and so close another, turn after turn.
puzzle-solved-with-help = That’s it. Solve it unaided and it counts.
show-move = Show a move
next-puzzle = Next puzzle

## Records

record = Game record (PGN)
copy-record = Copy
download = Download
import = Import
import-title = Import a game
import-detail = From this site, Sanmill, PlayOK or GoldToken. It opens as a game on one screen, to review or play on.
import-paste = Paste a record or a position
import-file = Or choose a file
import-rules-as-named = As the record says
import-assumed = The record names no rules, so it was read as Nine Men’s Morris. Change that below if it is wrong.
import-check-rules = A record that names no rules is read as Nine Men’s Morris; you can choose others below.
import-several = There are several games here. Which one?
move-count = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
import-at = Move { $number } for { $name }, “{ $text }”:
import-too-large = A record may have at most { $limit } KiB.
import-too-many = A file may hold at most { $limit } games.
import-too-deep = Line { $line }: variations and comments may be nested at most { $limit } deep.
import-unclosed = Line { $line }: a { $bracket } is never closed.
import-no-game = No game or position was found. Moves are written like 1. d7 a1 2. g7 d1 3. a7xa1.
import-not-utf8 = This file isn’t UTF-8 text. Save it as plain text in UTF-8, or paste the game instead.
import-no-such-game = There is no game { $number } here.
import-variant = “{ $name }” has other rules, and is not played here.
import-other-rules = The record names other rules: { $game }.
import-unreadable = That cannot be read. A move is written like d6, a1-a4 or a1-a4xg7.
import-misnumbered = The number is wrong, so a move before it is missing or extra.
import-contradiction = The record gives the result { $stated }, but also shows { $found }.
illegal-no-such-point = This board has no such point.
illegal-hand-empty = There is no man left to place.
illegal-must-place = Every man must be placed before one moves.
illegal-not-own-man = That side has no man on that point.
illegal-removal-missing = It closes a mill, but removes no man.
illegal-removal-unearned = It removes a man without having earned that.
illegal-not-enemy-man = There is no enemy man on the point to clear.
illegal-in-mill = The man it removes is in a mill, and others are not.

## Slow games

first-move-offer = You can make your first move now.
first-move-chosen = { $chosen } will be played when your friend joins. Until then you can change it.
confirm-moves = Confirm moves
confirm-headline = Send this move?
confirm-detail = It isn’t played until you send it.
send-move = Send move
say-something = Say something
show-phrases = Messages
mute = Mute
said-phrase = { $name }: “{ $phrase }”
said-enough = That wasn’t sent: two messages between moves are the most.
phrase-hello = Hello!
phrase-good-move = Good move
phrase-your-turn = Your turn
phrase-oops = Oops!
phrase-thanks = Thanks
phrase-good-game = Good game
notifications = Notifications
notify-me = Notify me
notify-of-guest = Notify me when they join
push-offer = Want to know when it’s your turn?
push-is-on = You can leave. We’ll notify you.
push-blocked = This browser blocks notifications. Allow them in its settings for this site.
push-failed = Notifications couldn’t be changed.
your-friend = Your friend
push-joined = { $name } has joined your game
push-question = A question for you
push-rematch = { $name } has accepted the rematch
push-reminder = { $name } is waiting, and your time for this move is running out.
install-title = Add Morris to your Home Screen
install-detail = An iPhone or iPad sends notifications only for sites on its Home Screen. The next page puts Morris there, with your games.
install-next = Show me how
install-steps = Stay on this page. Tap Safari’s Share button, then “Add to Home Screen”. Open Morris from there within a day, bring your games over, and turn on notifications in any game’s menu.
transfer-title = Take all my games along
transfer-detail = One private link brings your games, your nickname and your progress to another device. It works once, within a day. Whoever opens it can play as you.
transfer-make = Make the link
transfer-claim-title = Your games, on this device
transfer-claim-detail = They are added to any that are here already, and stay on the other device too.
transfer-claim = Bring them here
transfer-done = Your games and your progress are here now.
transfer-gone = This link has been used, or has expired. Make a new one on the other device.
transfer-too-large = There are too many results here for one link. Each game still has its own link, in its menu.
