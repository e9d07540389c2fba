language-name = Deutsch

## The site

site-name = Mühle
site-title = Mühle online spielen
site-description = Spiel Mühle mit drei, sechs, neun oder zwölf Steinen, mit Freunden oder gegen den Computer. Kostenlos und ohne Konto.
learn = Lernen
rules = Regeln
needs-script = Zum Spielen wird JavaScript benötigt.
load-failed = Das Spiel konnte nicht geladen werden. Lade die Seite neu.
browser-too-old = Dieser Browser ist zu alt zum Spielen. Nötig ist mindestens Chrome 104, Firefox 98 oder Safari 15.4.
no-cookie = Dieser Browser hat das Cookie für deinen Platz nicht behalten. Erlaube Cookies für diese Seite und versuch es noch mal.
problem = Das hat nicht geklappt
problem-not-found = Hier ist nichts
problem-expired = Diese Einladung ist abgelaufen
to-start = Zur Startseite
imprint = Impressum
privacy = Datenschutz
passphrase-title = Diese Seite ist privat
passphrase-detail = Um hier ein Spiel zu beginnen, brauchst du ein Kennwort, einmal pro Gerät. Wenn du eingeladen wurdest, öffne einfach deinen Link.
passphrase = Kennwort
passphrase-wrong = Das ist nicht das Kennwort. Frag die Person, die diese Seite betreibt.
passphrase-send = Weiter

## The game's terms

light = Weiß
dark = Schwarz
computer = Computer
easy = Leicht
medium = Mittel
hard = Schwer
strength-name = { $step ->
    [1] Korn
    [2] Keimling
    [3] Ähre
    [4] Brise
    [5] Bach
    [6] Zahnrad
    [7] Mühlstein
    [8] Wasserrad
    [9] Windmühle
    [10] Gewitter
    [11] Berg
   *[12] Stern
}
step = Stufe { $step }
game-name = { $men ->
    [3] Dreiermühle
    [6] Sechsermühle
    [12] Zwölfermühle
   *[9] Mühle
}
game-short-name = { $men ->
    [3] Drei
    [6] Sechs
    [12] Zwölf
   *[9] Neun
}
with-diagonals = { $game } mit Diagonalen
without-flying = { $game } ohne Springen
summary = Setzt abwechselnd eure { $men } Steine und zieht sie dann entlang der Linien. Drei in einer Reihe sind eine Mühle, die einen gegnerischen Stein schlägt. Wer nur noch zwei Steine hat oder nicht ziehen kann, verliert.
summary-flying = Die letzten drei Steine dürfen auf jeden freien Punkt springen.
summary-no-flying = Gesprungen wird nicht: Auch die letzten drei Steine ziehen.
summary-three = Setzt abwechselnd eure drei Steine und zieht sie dann entlang der Linien. Wer zuerst drei in einer Reihe hat, gewinnt.
summary-diagonals = Die Diagonalen zählen als Linien.
minutes = { $count } Min.
seconds = { $count } s
time-control = { $base } + { $increment } s pro Zug
days-a-move = { $count ->
    [one] 1 Tag pro Zug
   *[other] { $count } Tage pro Zug
}
time-left = { $count } { $unit ->
    [minutes] Min.
    [hours] Std.
   *[days] Tage
}
moved-ago = Vor { $count } { $unit ->
    [minutes] Minuten
    [hours] Stunden
   *[days] Tagen
} gezogen

## The start screen

start-title = Mühle spielen
start-detail = Drei in einer Reihe sind eine Mühle. Ganz ohne Konto.
start-learn = In zwei Minuten gelernt.
choose-game = Spiel
with-friend = Online mit Freunden
with-computer = Gegen den Computer
on-one-screen = Zu zweit an einem Gerät
on-one-screen-detail = Ihr zieht abwechselnd
flying-detail = Die letzten drei Steine dürfen auf jeden freien Punkt.
diagonals = Diagonalen
diagonals-detail = Damit kann Weiß von der Mitte aus den Sieg erzwingen.
your-side = Deine Farbe (Weiß beginnt)
play-light = Du spielst Weiß
play-dark = Du spielst Schwarz
random-side = Zufällige Farbe
friend-options = Mit Freunden
nickname = Dein Spitzname (freiwillig)
nickname-short = Spitzname
clock = Uhr
no-clock = Ohne Uhr
allow-hints = Tipps
allow-hints-detail = Beide dürfen sich Tipps holen.
my-games = Meine Partien
waiting-for-you = Warten auf dich
next-opponent = Dein nächster Gegner
play = Spielen
daily-detail = Jeden Tag eine neue
solved-today = Gelöst
streak = Tage in Folge: { $days }
all-opponents = Alle { $count }
opponents = Gegner
none-beaten = Besiege einen Gegner ohne Tipps und ohne Zurücknehmen, dann bekommst du seinen Pokal.
best-unaided = Stärkster ohne Hilfe besiegter Gegner: { $name }
beaten-unaided = ohne Hilfe besiegt
suggested = Als Nächstes
rating = Wertung { $rating }
wins = Siege
draws = Remis
losses = Niederl.
ladder-detail = Jeder Gegner schlägt meist den vorigen. Die Wertungen stammen aus ihren Partien Neunermühle untereinander. Deine Ergebnisse bleiben in diesem Browser, getrennt für die vier Spiele.
list-draw = Remisangebot
list-rematch = Revanche?
list-question = Fragt dich
more-games = { $count } weitere
a-friend = Mit Freunden
one-screen = An einem Gerät
list-invited = Einladung offen
list-expired = Abgelaufen
list-their-turn = Gegner am Zug
hide = Partie ausblenden
hidden = Die Partie ist ausgeblendet. Ihr Link gilt weiter.
show-again = Wieder zeigen
shared-computer = An einem fremden Computer?
forget = Dieses Gerät vergessen
forget-detail = Dieser Browser gibt seine Plätze in allen Partien auf und vergisst deine Ergebnisse. Willst du in eine zurück, sichere vorher ihren Link „Auf anderem Gerät weiterspielen“. Partien gegen den Computer und an einem Gerät öffnen sich auch aus dem Browserverlauf, lösche also auch ihn.

## The invitation

invite-title = Lade jemanden ein
invite-detail = Verschick diesen Link. Die Partie beginnt, sobald jemand beitritt.
invite-message = Spiel { $game } mit mir
waiting-for-friend = Warten auf dein Gegenüber …
invited = Du bist zu einer Partie eingeladen
invited-by = { $name } lädt dich zu einer Partie ein
not-begun = Diese Partie hat noch nicht begonnen
join = Mitspielen
you-play = { $side ->
   *[light] Du spielst Weiß und beginnst
    [dark] Du spielst Schwarz, Weiß beginnt
}
hints-allowed = Tipps erlaubt
hints-off = Ohne Tipps
link = Link
copy-link = Link kopieren
copied = Kopiert
copy-by-hand = Markiert: jetzt kopieren
share = Teilen …
qr-code = Der Link als QR-Code
loopback-warning = Dieser Link funktioniert nur auf diesem Computer. Für andere Geräte öffne die Seite über ihre Netzwerkadresse.

## The board and the players

board-label = Spielbrett. Die Pfeiltasten wechseln den Punkt, die Eingabetaste wählt ihn.
point-label = { $point }, { $occupant ->
    [light] weißer Stein
    [dark] schwarzer Stein
   *[nobody] frei
}{ $role ->
    [held] , aufgenommen
    [movable] , kann ziehen
    [target] , erlaubt
    [removable] , kann geschlagen werden
   *[none] {""}
}
name-is-you = { $name } (du)
here = online
away = offline
score = Punkte in dieser Serie
in-hand = { $count } zu setzen
sliding = Ziehen
flying = Springen
taken = { $count } geschlagen

## The prompt

your-turn = Du bist dran
their-turn = { $name } ist am Zug
computer-thinks = Der Computer überlegt
mill = Mühle!
do-place = Setze einen Stein auf einen freien Punkt.
do-slide = Zieh einen Stein auf einen Nachbarpunkt.
do-fly = Spring auf einen beliebigen freien Punkt.
do-choose-target = Wähle jetzt das Ziel.
do-remove = Nimm einen der markierten Steine.
they-place = Warten, bis ein Stein gesetzt ist.
they-slide = Warten, bis ein Stein gezogen ist.
they-fly = Warten, bis ein Stein gesprungen ist.
they-remove = { $name } wählt einen Stein zum Wegnehmen.
they-are-away = Dein Gegenüber ist gerade nicht da.
watching = Du schaust bei dieser Partie zu.
looking-back = Rückblick. Tippe aufs Brett, um zurückzukehren.
hint-coming = Der beste Zug wird gesucht …
hint-is = Tipp: { $best }, blau markiert.
warn-repetition = { $step } wäre remis: zum dritten Mal dieselbe Stellung.
warn-no-mill = { $left ->
    [one] Remis nach einem weiteren Zug ohne Mühle.
   *[other] Remis nach { $left } weiteren Zügen ohne Mühle.
}
warn-flying = { $name } hat noch drei Steine und darf jetzt springen.
offline = Du bist offline. Neuer Versuch läuft …
move-unsent = Dein Zug wird noch gesendet
line-silent = Der Server antwortet nicht. Neuer Versuch läuft …
move-unconfirmed = Dein Zug ist noch nicht bestätigt
undo-unconfirmed = Die Rücknahme ist noch nicht bestätigt
resignation-unconfirmed = Die Aufgabe ist noch nicht bestätigt
command-unconfirmed = Das ist noch nicht bestätigt
you-won = Du hast gewonnen
you-lost = Verloren
they-won = { $name } hat gewonnen
drawn = Remis
called-off = Annulliert
by-mill = { $winner } hat drei in einer Reihe.
by-two-men = { $loser } hat nur noch zwei Steine.
by-blockade = { $loser } ist eingesperrt und kann nicht ziehen.
by-full-board = Das Brett ist voll.
by-repetition = Dieselbe Stellung kam dreimal vor.
by-no-mill = Hundert Züge vergingen ohne Mühle.
by-resignation = { $loser } hat aufgegeben.
by-time = { $loser } hat die Zeit überschritten.
by-agreement = Beide haben sich geeinigt.
by-annulment = Diese Partie wurde annulliert und zählt nicht.

## For screen readers

said-placement = { $name } setzt einen Stein auf { $to }.
said-move = { $name } zieht von { $from } nach { $to }.
said-removal = Das schließt eine Mühle und schlägt den Stein auf { $point }.
said-undone = Der Zug wurde zurückgenommen.
said-game-begins = Die Partie beginnt.

## Refusals

tap-game-over = Die Partie ist zu Ende.
tap-not-your-turn = Du bist noch nicht dran.
tap-still-sending = Der letzte Zug ist noch unterwegs.
tap-occupied = Dieser Punkt ist besetzt.
tap-not-own-man = Das ist nicht dein Stein.
tap-not-adjacent = Ein Stein zieht nur einen Schritt entlang einer Linie.
tap-not-enemy-man = Wähle einen der markierten Steine.
tap-in-mill = Dieser Stein steht in einer Mühle. Wähle einen anderen.
tap-must-place = Setze erst alle Steine, bevor du ziehst.
tap-pick-a-man = Wähle zuerst einen deiner Steine.
tap-shut-in = Dieser Stein kann nirgendwohin.
not-while-offline = Dafür braucht es eine Verbindung. Versuch es gleich noch mal.
link-outdated = Zu diesem privaten Link gehört kein Platz mehr.
refused-not-found = Unter dieser Adresse gibt es keine Partie und keine Seite. Prüfe, ob der Link vollständig ist; wenn ja, wurde die Partie gelöscht. Die Partien dieses Browsers stehen auf der Startseite.
refused-expired = Innerhalb von 30 Tagen ist niemand beigetreten. Beginne eine neue Partie und verschick den neuen Link.
refused-not-your-seat = Du hast in dieser Partie keinen Platz.
refused-stale = Die Partie war schon weiter, daher gilt das nicht.
move-too-late = Die Partie war schon weiter, daher gilt der Zug nicht.
answer-too-late = Das Angebot galt schon nicht mehr.
refused-illegal = Dieser Zug ist nicht erlaubt.
refused-already-seated = Dieser Browser spielt schon die andere Seite.
refused-not-now = Das geht gerade nicht.
refused-name = Ein Spitzname hat höchstens 24 druckbare Zeichen.
refused-busy = Zu viel auf einmal. Versuch es gleich noch mal.
refused-storage = Der Server konnte das nicht speichern. Versuch es gleich noch mal.
refused-passphrase = Damit der Server dieses Spiel speichert, gib auf der Startseite sein Kennwort ein.
refused-request = Der Server konnte diese Anfrage nicht annehmen.
refused-internal = Auf dem Server ist etwas schiefgegangen.

## Buttons and the menu

undo = Zurück
hint = Tipp
takeback = Rücknahme
offer-draw = Remis
rematch = Revanche
go-to-rematch = Zur Revanche
play-again = Noch mal
try-step = Gegen { $name }
new-game = Neue Partie
menu = Menü
menu-game = Partie
menu-share = Teilen und ansehen
menu-seat = Dein Platz
menu-settings = Einstellungen
close = Schließen
save = Speichern
moves = Züge
no-moves-yet = Hier erscheinen die Züge.
first-move = Zum Anfang
previous-move = Einen Zug zurück
next-move = Einen Zug vor
last-move = Zum letzten Zug
how-to-play = So wird gespielt
coordinates = Koordinaten
sound = Ton
change-nickname = Spitznamen ändern
continue-elsewhere = Auf anderem Gerät weiterspielen
private-link-detail = Behalte diesen Link für dich: Wer ihn öffnet, kann für dich ziehen.
let-someone-watch = Zuschauen lassen
watch-link-detail = Mit diesem Link kann man die Partie live verfolgen.
remind = Erinnerung senden
remind-detail = Verschick diesen Link. Er führt direkt zurück zur Partie.
remind-message = Du bist dran in unserer Partie { $game }
resign = Aufgeben
resign-detail = Die Partie endet, und { $name } gewinnt.
reopen = Gastplatz wieder freigeben
reopen-detail = Ist die falsche Person beigetreten? Sie verliert den Platz, und die Einladung gilt wieder.

## Between friends

accept = Annehmen
decline = Ablehnen
withdraw = Zurückziehen
ask-draw = { $name } bietet Remis an.
ask-takeback = { $plies ->
    [2] { $name } möchte zwei Züge zurücknehmen: den eigenen und deine Antwort.
   *[1] { $name } möchte einen Zug zurücknehmen.
}
ask-rematch = { $name } bietet eine Revanche an.
ask-seat = Jemand in einem anderen Browser gibt an, { $name } zu sein, und bittet um diesen Platz. Nimm nur an, wenn du sicher bist.
asked-draw = Du hast Remis angeboten.
asked-takeback = Du hast um Rücknahme gebeten.
asked-rematch = Du hast eine Revanche angeboten.
asked-seat = Du hast um deinen Platz gebeten. Die Anfrage wartet, bis { $name } antwortet.
declined = { $name } hat abgelehnt.
withdrawn = { $name } hat das Angebot zurückgezogen.
claim-withdrawn = Die Bitte um einen Platz wurde zurückgezogen.
draw-lapsed = Mit dem Zug ist das Remisangebot erloschen.
takeback-lapsed = Mit dem Zug ist die Bitte um Rücknahme erloschen.
your-seat-asked-for = Jemand bittet um deinen Platz.
seat-shared = Dein Gegenüber hat einen anderen Browser auf deinen Platz gelassen. Warst du das?
shut-out = Nein: aussperren
shut-out-title = Aussperren
shut-out-detail = Der andere Browser verliert deinen Platz. Seine Züge in einer laufenden Partie werden zurückgenommen. Ein Ergebnis bleibt bestehen, außer dein Gegenüber stimmt der Annullierung zu.
disputed = { $name } hat jemanden vom eigenen Platz ausgesperrt. Das Ergebnis bleibt bestehen, außer beide stimmen der Annullierung zu.
you-disputed = Du hast den anderen Browser ausgeschlossen. Das Ergebnis bleibt, außer ihr annulliert es beide.
you-restored = Was der andere Browser getan hat, ist zurückgenommen.
ask-restore = { $name } sagt, jemand anderes saß auf dem Platz. Zum Stand davor zurück? Ergebnisse seitdem würden annulliert.
asked-restore = { $name } wird gefragt, ob zurückgenommen wird, was der andere Browser getan hat.
vouch = Ja, das war ich
seat-lost = Dieser Browser hat in der Partie keinen Platz mehr.
restored = { $name } hat jemanden vom eigenen Platz ausgesperrt. Was diese Person getan hat, wurde zurückgenommen.
keep-your-seat = Dein Platz gehört zu diesem Browser. Ein privater Link nimmt ihn überallhin mit.
game-waits = Die Partie wartet so lange.
both-seats-taken = Beide Plätze sind besetzt.
is-this-your-game = Ist das deine Partie?
claim-detail = Hast du die Partie in einem anderen Browser begonnen, bitte um deinen Platz. Dein Gegenüber muss zustimmen.
i-am = Ich bin { $name }
both-players-here = Beide haben die Partie geöffnet. Bist du dabei, wähle dort im Menü „Auf anderem Gerät weiterspielen“.

## The tutorial

tutorial-title = Mühle in zwei Minuten
lesson-count = Schritt { $number } von { $total }
lesson-next = Weiter
lesson-skip = Überspringen
lessons-again = Von vorn
lesson-try-again = Erlaubt, aber nicht der gesuchte Zug. Folge der blauen Markierung.
play-now = Partie spielen
back-to-game = Zurück zur Partie
lesson-place = Einen Stein setzen
lesson-place-task = Du spielst Weiß und hast neun Steine. Tippe auf einen Punkt, um den ersten zu setzen.
lesson-place-done = Gut. Ihr setzt abwechselnd, bis alle Steine auf dem Brett sind.
lesson-mill = Eine Mühle schließen
lesson-mill-task = Drei deiner Steine auf einer Linie sind eine Mühle. Vervollständige die oberste Linie.
lesson-mill-done = Jede Mühle schlägt einen Stein. Bleiben dem Gegner nur zwei, gewinnst du.
lesson-remove = Einen Stein schlagen
lesson-remove-task = Schließe wieder deine Mühle. Diesmal hat auch Schwarz eine, und sie schützt ihre Steine.
lesson-remove-done = Steine in einer Mühle sind sicher, solange es andere zu schlagen gibt.
lesson-slide = Ziehen
lesson-slide-task = Sind alle Steine gesetzt, ziehst du einen Schritt entlang einer Linie. Zieh in eine Mühle.
lesson-slide-done = Auch eine gezogene Mühle schlägt einen Stein.
lesson-fly = Springen
lesson-fly-task = Mit nur noch drei Steinen darfst du auf jeden freien Punkt springen. Spring in eine Mühle.
lesson-fly-done = Drei springende Steine sind bis zuletzt gefährlich.
lesson-blockade = Durch Einsperren gewinnen
lesson-blockade-task = Wer nicht ziehen kann, verliert. Schwarz hat noch einen Ausweg. Versperre ihn.
lesson-blockade-done = Schwarz kann nicht ziehen. Du gewinnst, ohne einen Stein zu schlagen.
lesson-running = Die Zwickmühle
lesson-running-task = Einer deiner Steine kann seine Mühle verlassen und eine andere schließen. Tu das und zieh ihn dann zurück.
lesson-running-done = Mit jedem Zug ein Stein! Das waren alle Regeln. Jetzt kannst du spielen.

## The rules page

rules-title = Regeln und Strategie
rules-lead = Mühle ist ein Spiel für zwei, ganz ohne Glück. Bring drei Steine in eine Reihe, um einen gegnerischen zu schlagen, und gewinne, indem du den Gegner aufreibst oder einsperrst. Dies sind die Regeln für neun Steine; die drei anderen Spiele folgen weiter unten.
rule-place = Zuerst wird gesetzt
rule-place-body = Jede Seite hat neun Steine, und Weiß beginnt. Ihr setzt abwechselnd je einen Stein auf einen freien Punkt, bis keiner mehr übrig ist.
rule-place-figure = Weiß hat gerade den zweiten Stein gesetzt.
rule-mill = Mühlen schlagen Steine
rule-mill-body = Drei deiner Steine auf einer gezeichneten Linie sind eine Mühle. Schließt du eine, nimmst du einen gegnerischen Stein aus dem Spiel: nur einen, auch bei zwei Mühlen zugleich. Aus einer Mühle darfst du nur schlagen, wenn alle gegnerischen Steine in Mühlen stehen.
rule-mill-figure = Weiß hat die oberste Linie geschlossen. Die schwarze Mühle ist sicher, nur der markierte Stein kann fallen.
rule-slide = Dann wird gezogen
rule-slide-body = Sind alle deine Steine gesetzt, ziehst du einen entlang einer Linie auf einen freien Nachbarpunkt. Du darfst keinen Punkt auslassen und nicht passen.
rule-slide-figure = Der aufgenommene Stein erreicht die vier markierten Punkte.
rule-again = Dieselbe Mühle zählt wieder
rule-again-body = Darüber wird am häufigsten gestritten. Du darfst deine Mühle öffnen, indem du einen Stein herausziehst, und sie im nächsten Zug wieder schließen. Sie schlägt jedes Mal.
rule-again-figure = Der Stein zieht zurück in seine Mühle und schlägt erneut.
rule-fly = Die letzten drei springen
rule-fly-body = Hast du nur noch drei Steine auf dem Brett und keinen mehr zu setzen, darfst du auf jeden freien Punkt springen. Auch so schließt du Mühlen und schlägst, und beide Seiten können zugleich springen. Vor der Partie lässt sich das Springen abschalten.
rule-fly-figure = Weiß darf auf jeden markierten Punkt springen.
rule-win = Der Sieg
rule-win-body = Du gewinnst, wenn dein Gegner weniger als drei Steine hat oder am Zug ist und nicht ziehen kann. Man kann auch aufgeben oder, wenn mit Uhr gespielt wird, auf Zeit verlieren.
rule-win-figure = Schwarz hat vier Steine, aber keinen Zug, und verliert.
rule-draw = Das Remis
rule-draw-body = Die Partie endet remis, wenn dieselbe Stellung mit derselben Seite am Zug zum dritten Mal entsteht; wenn nach dem Setzen hundert Züge in Folge, fünfzig je Seite, ohne Mühle vergehen; wenn das Brett voll ist, was nur mit zwölf Steinen geschehen kann; oder wenn sich beide darauf einigen.
four-games = Die vier Spiele
about-three = Je drei Steine. Es wird weder geschlagen noch gesprungen: Die erste Mühle gewinnt. Mit Diagonalen kann Weiß von der Mitte aus den Sieg erzwingen.
about-six = Je sechs Steine auf zwei Quadraten. Mühlen gibt es nur auf deren Seiten, und niemand springt.
about-nine = Der Klassiker: je neun Steine auf drei Quadraten. Bei bestem Spiel endet er remis.
about-twelve = Je zwölf Steine, und auch die Ecken sind verbunden. Auf den Diagonalen wird gezogen und entstehen Mühlen. Ein volles Brett ist remis.
strategy = Strategie
tip-mobility = Beweglichkeit vor Material
tip-mobility-body = Nach einer frühen Mühle stehen deine Steine oft dicht beisammen und lassen sich leicht einmauern. Platz zum Ziehen bringt meist mehr, als er kostet.
tip-junctions = Besetze die Kreuzungen
tip-junctions-body = Die Seitenmitten des mittleren Quadrats haben vier Nachbarn, die übrigen Seitenmitten drei und die Ecken nur zwei. Steine auf Kreuzungen sind am schwersten einzusperren.
tip-junctions-figure = Alle vier Kreuzungen sind besetzt.
tip-spread = Verteile dich auf die Quadrate
tip-spread-body = Setze Steine auf alle drei Quadrate. So drohen sie an mehreren Stellen, und ein einzelner gegnerischer Stein hält nicht viele von deinen auf.
tip-block = Blockiere
tip-block-body = Suche vor jedem Zug nach zwei gegnerischen Steinen auf einer Linie, deren dritter Punkt frei ist. Kann im nächsten Zug ein Stein dorthin, besetze den Punkt oder verstelle den Weg.
tip-fork = Stelle eine Doppeldrohung auf
tip-fork-body = Ein Stein dort, wo sich zwei deiner offenen Linien treffen, droht zweimal zugleich, und nur eine Drohung lässt sich abwehren.
tip-fork-figure = Weiß droht eine Mühle oben im mittleren Quadrat und eine zweite an dessen linker Seite.
tip-running = Baue eine Zwickmühle
tip-running-body = In der Zwickmühle pendelt ein Stein zwischen zwei Mühlen und schlägt mit jedem Zug. Um sie zu stoppen, besetze den Punkt, auf den er zurückwill, oder schließe selbst eine Mühle und schlage einen Stein ihrer offenen Seite.
tip-running-figure = Der Stein hat eine Mühle verlassen und die andere geschlossen. Im nächsten Zug kehrt er zurück.
tip-shut-in = Sperre die letzten vier ein
tip-shut-in-body = Vier Steine dürfen nicht springen. Statt noch einen zu schlagen, dränge sie an den Rand, bis kein Zug mehr bleibt.
tip-count = Rechne, bevor du springen lässt
tip-count-body = Schlage den viertletzten Stein erst, wenn du gleich danach noch eine Mühle schließen kannst. Halte zwei bereit, denn eine kann ein springender Stein immer verhindern, und prüfe, ob du dem Gegner nicht zuerst eine schenkst.
background = Hintergrund
names = Andere Namen
names-body = Auf Englisch heißt das Spiel Nine Men’s Morris, auch Mill, Merels, Merrills oder Cowboy checkers, auf Französisch jeu du moulin. Morabaraba aus dem südlichen Afrika ist ein naher Verwandter der Zwölfermühle mit einigen eigenen Regeln.
history = Kurze Geschichte
history-body = Das Spiel ist uralt, und niemand weiß, wo es entstand: In alte Steine geritzte Spielfelder sind schwer zu datieren. Im mittelalterlichen Europa war es weit verbreitet; man schnitt es in die Bänke von Kreuzgängen und in Dorfwiesen. In Shakespeares Sommernachtstraum klagt Titania, der Regen habe das Mühlefeld mit Schlamm gefüllt.

## Hints

unbeatable-in = Schwer ist bei der { $game } unschlagbar.
hint-headline = Tipp: { $best }
why-with-motive = Das { $does }{ $verdict ->
    [wins] {" "}und gewinnt zwingend
    [draws] {" "}und hält das Remis
    [only-draw] {" "}und hält als einziger Zug das Remis
    [loses] , verliert aber gegen bestes Spiel
   *[none] {""}
}.
why-verdict = { $verdict ->
   *[wins] Das gewinnt zwingend.
    [draws] Das hält das Remis.
    [only-draw] Nur dieser Zug hält das Remis.
    [loses] Das verliert gegen bestes Spiel.
}
why-line = Mögliche Folge: { $line }.
why-all-lose = Gegen bestes Spiel verliert jeder Zug; dieser ist der zäheste.
why-closes-mill = schließt eine Mühle
why-blocks-mill = blockiert eine Mühle
why-double-threat = droht zwei Mühlen zugleich
why-starts-running-mill = baut eine Zwickmühle auf
why-stops-running-mill = stoppt die gegnerische Zwickmühle
why-shuts-in = sperrt die markierten Steine ein
why-frees-own = befreit die markierten Steine
why-avoids-flying-mill = lässt den Gegner nicht in eine Mühle springen

## Offline

offline-title = Du bist offline
offline-tag = offline
needs-connection = Dafür braucht es eine Verbindung, wie für jede Online-Partie zu zweit. Die Seite kommt von selbst zurück. Bis dahin kannst du gegen den Computer oder zu zweit an diesem Gerät spielen.
friend-needs-connection = Braucht eine Verbindung
playing-offline = Du bist offline. Die Partie bleibt hier gespeichert und wird später gesendet.
cannot-keep = Dieser Browser speichert die Partie nicht. Lass die Seite offen.
engine-broken = Der Computer läuft auf diesem Gerät nicht. Lade die Seite neu.
on-this-device = Auf diesem Gerät
forked = Die Partie ging auch anderswo weiter, darum gibt es jetzt beide. Dies ist die von hier.
forked-on-start = Eine offline gespielte Partie ging auch anderswo weiter, darum gibt es jetzt beide.
stay-here = Hier bleiben
open-the-other = Die andere öffnen
open-game = Partie öffnen

## The analysis board

analysis-title = Analysebrett
analyse = Analysieren
best-moves = Beste Züge, mit den Chancen von { $name }
percent = { $percent } %
worth-win = Sieg
worth-draw = Remis
worth-loss = Verlust
play-it-out = Ausspielen
share-analysis = Teilen
set-up = Aufbauen
set-up-title = Stellung aufbauen
set-up-detail = Tippe auf einen Punkt: erst weiß, dann schwarz, dann wieder leer.
side-to-move = Am Zug
hand-of = { $name } hat in der Hand
paste-position = Oder füge eine Stellung ein, auch von Sanmill
empty-board = Leeren
cancel = Abbrechen
bad-address = Ein Teil dieses Links ist unlesbar. Wurde er ganz kopiert?
position-unreadable = Das ist keine Stellung. Eine sieht so aus: .../.L./.../....D./.../.../... L 8 8 0, also die Punkte, wer am Zug ist, beide Hände und die Züge ohne Mühle.
position-shape = Die Punkte passen nicht auf das Brett dieses Spiels.
position-too-many-men = Eine Seite hat auf Brett und Hand mehr Steine, als dieses Spiel vorsieht.
position-too-few-men = Zu wenige Steine: Wer am Zug ist, braucht zwei, die andere Seite drei.
position-hands = Wer am Zug ist, muss gleich viele Steine in der Hand haben oder einen mehr.
position-already-won = Wer am Zug ist, hat schon eine Mühle, und die hätte die Partie beendet.
position-removal-owed = Es muss noch ein Stein geschlagen werden. Kopiere die Stellung danach.

## The review

review = Rückblick
review-board = Die Stellung beim gewählten Zug
review-progress = Zug { $done } von { $total } wird geprüft …
review-summary = { $name }: { $mistakes } Fehler (?) und { $blunders } Patzer (??)
review-legend = Je mehr Weiß im Diagramm, desto besser für Weiß. Über dem grünen Balken ist es bewiesen, sonst geschätzt.
graph-label = Diagramm des Vorteils, Zug für Zug
is-sound = { $name } spielte { $played }.
is-mistake = { $played } von { $name } war ein Fehler.
is-blunder = { $played } von { $name } war ein Patzer.
proved = Bewiesen
estimated = Schätzung
proved-prospects = { $percent ->
    [100] Danach gewinnt { $name } zwingend.
    [0] Danach verliert { $name } gegen bestes Spiel.
   *[other] Danach ist es bei bestem Spiel remis.
}
estimated-prospects = Danach hat { $name } etwa { $percent } % Chancen.
better-was = Besser war { $better } ({ $worth }), blau markiert.
turning-point = Wendepunkt
next-mistake = Nächster Fehler
try-again = Ab hier noch mal versuchen

## Puzzles

puzzles = Aufgaben
puzzle-number = Nr. { $number }
daily-puzzle = Aufgabe des Tages
difficulty = Stufe { $level } von 5
already-solved = gelöst
puzzle-tally = { $solved } von { $total } gelöst
theme = Thema
all-themes = Alle Themen
theme-fork = Doppeldrohung
theme-running-mill = Zwickmühle
theme-blockade = Einsperren
theme-saving-draw = Das Remis retten
goal-win = { $name } gewinnt in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}
goal-man-ahead = { $name } hat nach { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
} einen Stein mehr
goal-running-mill = { $name } baut in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
} eine Zwickmühle
goal-hold-draw = { $name } hält das Remis{ $moves ->
    [one] {""}
   *[other] {" "}{ $moves } Züge lang
}
puzzle-right = Richtig. Weiter so.
puzzle-wrong = Damit klappt es nicht. Versuch einen anderen Zug.
puzzle-solved = Gelöst!
running-mill-is = In einer Zwickmühle zieht ein Stein aus einer Mühle und schließt damit eine andere, Zug um Zug.
puzzle-solved-with-help = So geht es. Ohne Hilfe gelöst, zählt sie.
show-move = Zug zeigen
next-puzzle = Nächste Aufgabe

## Records

record = Partie als PGN
copy-record = Kopieren
download = Herunterladen
import = Import
import-title = Partie importieren
import-detail = Von hier, Sanmill, PlayOK oder GoldToken. Sie öffnet sich als Partie an einem Gerät, zum Ansehen oder Weiterspielen.
import-paste = Partie oder Stellung einfügen
import-file = Oder eine Datei wählen
import-rules-as-named = Wie in der Partie angegeben
import-assumed = Die Partie nennt keine Regeln und wurde als Mühle mit neun Steinen gelesen. Ändere das unten, falls es nicht stimmt.
import-check-rules = Ohne Regelangabe wird mit neun Steinen gelesen; unten kannst du andere Regeln wählen.
import-several = Hier stehen mehrere Partien. Welche soll es sein?
move-count = { $count ->
    [one] 1 Zug
   *[other] { $count } Züge
}
import-at = Zug { $number } von { $name }, „{ $text }“:
import-too-large = Eine Datei darf höchstens { $limit } KiB haben.
import-too-many = Eine Datei darf höchstens { $limit } Partien enthalten.
import-too-deep = Zeile { $line }: Varianten und Kommentare dürfen höchstens { $limit } Ebenen tief sein.
import-unclosed = Zeile { $line }: Ein { $bracket } wird nie geschlossen.
import-no-game = Keine Partie und keine Stellung gefunden. Züge sehen so aus: 1. d7 a1 2. g7 d1 3. a7xa1.
import-not-utf8 = Diese Datei ist kein UTF-8-Text. Speichere sie als reinen Text in UTF-8 oder füge die Partie hier ein.
import-no-such-game = Eine Partie { $number } gibt es hier nicht.
import-variant = „{ $name }“ hat andere Regeln und wird hier nicht gespielt.
import-other-rules = Die Partie nennt andere Regeln: { $game }.
import-unreadable = Das ist unlesbar. Ein Zug sieht aus wie d6, a1-a4 oder a1-a4xg7.
import-misnumbered = Die Nummer stimmt nicht, davor fehlt also ein Zug oder ist einer zu viel.
import-contradiction = Die Partie nennt das Ergebnis { $stated }, zeigt aber auch { $found }.
illegal-no-such-point = Diesen Punkt gibt es auf dem Brett nicht.
illegal-hand-empty = Es ist kein Stein mehr zu setzen.
illegal-must-place = Vor dem Ziehen müssen alle Steine gesetzt sein.
illegal-not-own-man = Dort steht kein Stein dieser Seite.
illegal-removal-missing = Er schließt eine Mühle, schlägt aber keinen Stein.
illegal-removal-unearned = Er schlägt einen Stein, ohne es zu dürfen.
illegal-not-enemy-man = Auf dem genannten Punkt steht kein gegnerischer Stein.
illegal-in-mill = Der geschlagene Stein steht in einer Mühle, andere aber nicht.

## Slow games

first-move-offer = Du kannst deinen ersten Zug schon jetzt machen.
first-move-chosen = { $chosen } wird gespielt, sobald jemand beitritt. Bis dahin kannst du den Zug ändern.
confirm-moves = Züge bestätigen
confirm-headline = Diesen Zug senden?
confirm-detail = Er gilt erst, wenn du ihn sendest.
send-move = Zug senden
say-something = Etwas sagen
show-phrases = Nachrichten
mute = Stumm
said-phrase = { $name }: „{ $phrase }“
said-enough = Nicht gesendet: Zwischen zwei Zügen gehen höchstens zwei Nachrichten.
phrase-hello = Hallo!
phrase-good-move = Guter Zug
phrase-your-turn = Du bist dran
phrase-oops = Hoppla!
phrase-thanks = Danke
phrase-good-game = Schöne Partie
notifications = Mitteilungen
notify-me = Ja, gern
notify-of-guest = Gib mir Bescheid, wenn jemand beitritt
push-offer = Bescheid geben, wenn du dran bist?
push-is-on = Du kannst gehen. Wir geben Bescheid.
push-blocked = Dieser Browser blockiert Mitteilungen. Erlaube sie in seinen Einstellungen für diese Seite.
push-failed = Die Mitteilungen ließen sich nicht umstellen.
your-friend = Dein Gegenüber
push-joined = { $name } ist deiner Partie beigetreten
push-question = Eine Frage an dich
push-rematch = { $name } nimmt die Revanche an
push-reminder = { $name } wartet, und deine Zeit für diesen Zug läuft bald ab.
install-title = Mühle zum Home-Bildschirm hinzufügen
install-detail = iPhone und iPad senden Mitteilungen nur für Seiten auf dem Home-Bildschirm. Die nächste Seite bringt Mühle dorthin, mit deinen Partien.
install-next = So geht’s
install-steps = Bleib auf dieser Seite. Tippe in Safari auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Öffne Mühle innerhalb eines Tages von dort, hol deine Partien und schalte im Menü einer Partie die Mitteilungen ein.
transfer-title = Alle Partien mitnehmen
transfer-detail = Ein privater Link bringt deine Partien, deinen Spitznamen und deine Ergebnisse auf ein anderes Gerät. Er gilt einmal und einen Tag lang. Wer ihn öffnet, kann für dich spielen.
transfer-make = Link erstellen
transfer-claim-title = Deine Partien auf diesem Gerät
transfer-claim-detail = Sie kommen zu denen hinzu, die schon hier sind, und bleiben auch auf dem anderen Gerät.
transfer-claim = Hierher holen
transfer-done = Deine Partien und Ergebnisse sind jetzt hier.
transfer-gone = Dieser Link wurde schon benutzt oder ist abgelaufen. Erstelle auf dem anderen Gerät einen neuen.
transfer-too-large = Hier sind zu viele Ergebnisse für einen Link. Jede Partie hat in ihrem Menü aber ihren eigenen.
