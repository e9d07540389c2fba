language-name = Français

## The site

site-name = Moulin
site-title = Jouer au jeu du moulin en ligne
site-description = Jouez au jeu du moulin à trois, six, neuf ou douze pions, entre amis ou contre l’ordinateur. Gratuit et sans compte.
learn = Apprendre
rules = Règles
needs-script = Il faut JavaScript pour jouer.
load-failed = Le jeu n’a pas pu se charger. Rechargez la page.
browser-too-old = Ce navigateur est trop ancien pour jouer. Il faut au moins Chrome 104, Firefox 98 ou Safari 15.4.
no-cookie = Ce navigateur n’a pas gardé le cookie qui réserve votre place. Autorisez les cookies pour ce site et réessayez.
problem = Cela n’a pas fonctionné
problem-not-found = Il n’y a rien ici
problem-expired = Cette invitation a expiré
to-start = Aller à l’accueil
imprint = Mentions légales
privacy = Confidentialité
passphrase-title = Ce site est privé
passphrase-detail = Pour lancer une partie ici, il faut un mot de passe, une fois par appareil. Si vous avez une invitation, ouvrez simplement votre lien.
passphrase = Mot de passe
passphrase-wrong = Ce n’est pas le mot de passe. Demandez-le à la personne qui gère ce site.
passphrase-send = Continuer

## The game's terms

light = Blanc
dark = Noir
computer = Ordinateur
easy = Facile
medium = Moyen
hard = Difficile
strength-name = { $step ->
    [1] Graine
    [2] Pousse
    [3] Épi
    [4] Brise
    [5] Ruisseau
    [6] Rouage
    [7] Meule
    [8] Noria
    [9] Moulin à vent
    [10] Orage
    [11] Montagne
   *[12] Étoile
}
step = Niveau { $step }
game-name = { $men ->
    [3] Moulin à trois pions
    [6] Moulin à six pions
    [12] Moulin à douze pions
   *[9] Jeu du moulin
}
game-short-name = { $men ->
    [3] Trois
    [6] Six
    [12] Douze
   *[9] Neuf
}
with-diagonals = { $game } avec diagonales
without-flying = { $game } sans saut
summary = Posez vos { $men } pions à tour de rôle, puis faites-les glisser le long des lignes. Trois pions alignés forment un moulin, qui prend un pion adverse. Qui n’a plus que deux pions, ou ne peut plus jouer, perd.
summary-flying = Vos trois derniers pions peuvent sauter sur n’importe quel point libre.
summary-no-flying = Il n’y a pas de saut : vos trois derniers pions glissent aussi.
summary-three = Posez vos trois pions à tour de rôle, puis faites-les glisser le long des lignes. Le premier à en aligner trois gagne.
summary-diagonals = Les diagonales comptent comme des lignes.
minutes = { $count } min
seconds = { $count } s
time-control = { $base } + { $increment } s par coup
days-a-move = { $count ->
    [one] 1 jour par coup
   *[other] { $count } jours par coup
}
time-left = { $count } { $unit ->
    [minutes] min
    [hours] h
   *[days] jours
}
moved-ago = Joué il y a { $count } { $unit ->
    [minutes] minutes
    [hours] heures
   *[days] jours
}

## The start screen

start-title = Le jeu du moulin
start-detail = Trois pions alignés font un moulin. Sans compte.
start-learn = Apprenez en deux minutes.
choose-game = Jeu
with-friend = Entre amis, en ligne
with-computer = Contre l’ordinateur
on-one-screen = À deux sur un écran
on-one-screen-detail = Chacun son tour sur cet appareil
flying-detail = Les trois derniers pions vont sur n’importe quel point libre.
diagonals = Diagonales
diagonals-detail = Avec elles, le premier joueur peut forcer le gain par le centre.
your-side = Votre couleur (Blanc commence)
play-light = Vous jouez Blanc
play-dark = Vous jouez Noir
random-side = Couleur au hasard
friend-options = Entre amis
nickname = Votre pseudo (facultatif)
nickname-short = Pseudo
clock = Pendule
no-clock = Sans pendule
allow-hints = Indices
allow-hints-detail = Les deux joueurs peuvent demander des indices.
my-games = Mes parties
waiting-for-you = On vous attend
next-opponent = Votre prochain adversaire
play = Jouer
daily-detail = Un nouveau chaque jour
solved-today = Résolu
streak = Jours de suite : { $days }
all-opponents = Les { $count }
opponents = Adversaires
none-beaten = Battez un adversaire sans indice ni annulation pour gagner son trophée.
best-unaided = Plus fort adversaire battu sans aide : { $name }
beaten-unaided = battu sans aide
suggested = Suivant
rating = classé { $rating }
wins = vict.
draws = nulles
losses = déf.
ladder-detail = Chaque adversaire bat en général le précédent. Les classements viennent de leurs parties à neuf pions entre eux. Vos résultats restent dans ce navigateur, pour chacun des quatre jeux.
list-draw = Nulle proposée
list-rematch = Revanche ?
list-question = Une question
more-games = { $count } de plus
a-friend = Entre amis
one-screen = Sur un écran
list-invited = Invitation ouverte
list-expired = Expirée
list-their-turn = À l’adversaire
hide = Masquer cette partie
hidden = La partie est masquée. Son lien reste valable.
show-again = La réafficher
shared-computer = Sur un ordinateur partagé ?
forget = Oublier cet appareil
forget-detail = Ce navigateur rend ses places dans toutes les parties et oublie vos résultats. Pour en reprendre une, gardez d’abord son lien « Continuer sur un autre appareil ». Les parties contre l’ordinateur ou sur un écran s’ouvrent aussi depuis l’historique : effacez-le également.

## The invitation

invite-title = Invitez quelqu’un
invite-detail = Envoyez ce lien. La partie commence dès qu’on vous rejoint.
invite-message = { $game } : on fait une partie ?
waiting-for-friend = En attente de votre adversaire…
invited = On vous invite à une partie
invited-by = { $name } vous invite à une partie
not-begun = Cette partie n’a pas encore commencé
join = Rejoindre
you-play = { $side ->
   *[light] Vous avez les blancs et commencez
    [dark] Vous avez les noirs et jouez en second
}
hints-allowed = Indices autorisés
hints-off = Sans indices
link = Lien
copy-link = Copier le lien
copied = Copié
copy-by-hand = Sélectionné : copiez-le
share = Partager…
qr-code = Le lien en code QR
loopback-warning = Ce lien ne fonctionne que sur cet ordinateur. Pour d’autres appareils, ouvrez le site à son adresse réseau.

## The board and the players

board-label = Plateau. Les flèches passent d’un point à l’autre, et Entrée en choisit un.
point-label = { $point }, { $occupant ->
    [light] pion blanc
    [dark] pion noir
   *[nobody] libre
}{ $role ->
    [held] , saisi
    [movable] , peut bouger
    [target] , permis
    [removable] , peut être pris
   *[none] {""}
}
name-is-you = { $name } (vous)
here = en ligne
away = hors ligne
score = Score de la série
in-hand = { $count } à poser
sliding = Déplacement
flying = Saut
taken = { $count } pris

## The prompt

your-turn = À vous de jouer
their-turn = { $name } a le trait
computer-thinks = L’ordinateur réfléchit
mill = Moulin !
do-place = Posez un pion sur un point libre.
do-slide = Glissez un pion vers un point voisin.
do-fly = Sautez sur n’importe quel point libre.
do-choose-target = Choisissez maintenant sa destination.
do-remove = Prenez l’un des pions marqués.
they-place = En attente de la pose d’un pion.
they-slide = En attente d’un déplacement.
they-fly = En attente d’un saut.
they-remove = { $name } choisit un pion à retirer.
they-are-away = Votre adversaire n’est pas là pour l’instant.
watching = Vous regardez cette partie.
looking-back = Retour en arrière. Touchez le plateau pour revenir à la partie.
hint-coming = Recherche du meilleur coup…
hint-is = Indice : { $best }, marqué en bleu.
warn-repetition = { $step } ferait nulle : même position une troisième fois.
warn-no-mill = { $left ->
    [one] Nulle après encore un coup sans moulin.
   *[other] Nulle après encore { $left } coups sans moulin.
}
warn-flying = { $name } n’a plus que trois pions et peut sauter.
offline = Vous êtes hors ligne. Reconnexion…
move-unsent = Votre coup attend d’être envoyé
line-silent = Le serveur ne répond pas. Nouvel essai…
move-unconfirmed = Votre coup n’est pas encore confirmé
undo-unconfirmed = L’annulation n’est pas encore confirmée
resignation-unconfirmed = L’abandon n’est pas encore confirmé
command-unconfirmed = Ce n’est pas encore confirmé
you-won = Vous avez gagné
you-lost = Perdue
they-won = { $name } a gagné
drawn = Partie nulle
called-off = Partie annulée
by-mill = { $winner } a aligné trois pions.
by-two-men = { $loser } n’a plus que deux pions.
by-blockade = { $loser } ne peut plus bouger.
by-full-board = Le plateau est plein.
by-repetition = La même position est revenue trois fois.
by-no-mill = Cent coups ont passé sans moulin.
by-resignation = { $loser } a abandonné.
by-time = { $loser } a dépassé son temps.
by-agreement = D’un commun accord.
by-annulment = Cette partie a été annulée et ne compte pas.

## For screen readers

said-placement = { $name } pose un pion en { $to }.
said-move = { $name } joue de { $from } en { $to }.
said-removal = Cela ferme un moulin et prend le pion en { $point }.
said-undone = Le coup a été annulé.
said-game-begins = La partie commence.

## Refusals

tap-game-over = La partie est finie.
tap-not-your-turn = Ce n’est pas encore votre tour.
tap-still-sending = Le dernier coup est encore en route.
tap-occupied = Ce point est occupé.
tap-not-own-man = Ce pion n’est pas à vous.
tap-not-adjacent = Un pion glisse d’un seul pas le long d’une ligne.
tap-not-enemy-man = Choisissez l’un des pions marqués.
tap-in-mill = Ce pion est dans un moulin. Choisissez-en un autre.
tap-must-place = Posez tous vos pions avant d’en déplacer un.
tap-pick-a-man = Choisissez d’abord l’un de vos pions.
tap-shut-in = Ce pion ne peut aller nulle part.
not-while-offline = Il faut une connexion. Réessayez dans un instant.
link-outdated = Ce lien privé ne donne plus de place.
refused-not-found = Il n’y a ni partie ni page à cette adresse. Vérifiez que le lien est complet ; si oui, la partie a été supprimée. Les parties de ce navigateur figurent sur l’accueil.
refused-expired = Personne ne l’a acceptée dans les 30 jours. Lancez une nouvelle partie et envoyez son lien.
refused-not-your-seat = Vous n’avez pas de place dans cette partie.
refused-stale = La partie avait avancé : cela n’a pas été fait.
move-too-late = La partie avait avancé : cela n’a pas été joué.
answer-too-late = Cette proposition n’était plus valable.
refused-illegal = Ce coup n’est pas permis.
refused-already-seated = Ce navigateur joue déjà l’autre couleur.
refused-not-now = Ce n’est pas possible pour l’instant.
refused-name = Un pseudo compte au plus 24 caractères imprimables.
refused-busy = Trop de demandes. Réessayez dans un instant.
refused-storage = Le serveur n’a pas pu l’enregistrer. Réessayez bientôt.
refused-passphrase = Pour garder cette partie sur le serveur, donnez son mot de passe à l’accueil.
refused-request = Le serveur n’a pas pu accepter cette demande.
refused-internal = Une erreur s’est produite sur le serveur.

## Buttons and the menu

undo = Annuler
hint = Indice
takeback = Annuler
offer-draw = Nulle
rematch = Revanche
go-to-rematch = Aller à la revanche
play-again = Rejouer
try-step = Défier { $name }
new-game = Nouvelle partie
menu = Menu
menu-game = Partie
menu-share = Partager et étudier
menu-seat = Votre place
menu-settings = Réglages
close = Fermer
save = Enregistrer
moves = Coups
no-moves-yet = Les coups s’afficheront ici.
first-move = Au début
previous-move = Coup précédent
next-move = Coup suivant
last-move = Au dernier coup
how-to-play = Comment jouer
coordinates = Coordonnées
sound = Son
change-nickname = Changer de pseudo
continue-elsewhere = Continuer sur un autre appareil
private-link-detail = Gardez ce lien pour vous : quiconque l’ouvre peut jouer à votre place.
let-someone-watch = Inviter un spectateur
watch-link-detail = Ce lien permet de suivre la partie en direct.
remind = Envoyer un rappel
remind-detail = Envoyez ce lien. Il ramène directement à la partie.
remind-message = { $game } : à toi de jouer dans notre partie
resign = Abandonner
resign-detail = La partie s’arrête, et { $name } gagne.
reopen = Libérer la place de l’invité
reopen-detail = Ce n’est pas la bonne personne ? Elle perd sa place, et l’invitation redevient valable.

## Between friends

accept = Accepter
decline = Refuser
withdraw = Retirer
ask-draw = { $name } propose la nulle.
ask-takeback = { $plies ->
    [2] { $name } demande à annuler deux coups : le sien et votre réponse.
   *[1] { $name } demande à annuler un coup.
}
ask-rematch = { $name } propose une revanche.
ask-seat = Quelqu’un, dans un autre navigateur, dit être { $name } et demande cette place. N’acceptez qu’en toute certitude.
asked-draw = Vous avez proposé la nulle.
asked-takeback = Vous avez demandé à annuler un coup.
asked-rematch = Vous avez proposé une revanche.
asked-seat = Vous avez redemandé votre place. La demande attend que { $name } réponde.
declined = { $name } a refusé.
withdrawn = { $name } a retiré sa proposition.
claim-withdrawn = La demande de place a été retirée.
draw-lapsed = Le coup a mis fin à la proposition de nulle.
takeback-lapsed = Le coup a mis fin à la demande d’annulation.
your-seat-asked-for = Quelqu’un demande votre place.
seat-shared = Votre adversaire a admis un autre navigateur à votre place. Était-ce vous ?
shut-out = Non : l’exclure
shut-out-title = L’exclure
shut-out-detail = L’autre navigateur perd votre place. Ses coups dans une partie en cours sont annulés. Un résultat reste acquis, sauf si votre adversaire accepte de l’annuler.
disputed = { $name } a exclu quelqu’un qui avait pris sa place. Le résultat reste acquis, sauf si les deux joueurs acceptent de l’annuler.
you-disputed = Vous avez exclu l’autre navigateur. Le résultat tient, sauf accord des deux joueurs.
you-restored = Ce qu’a fait l’autre navigateur a été annulé.
ask-restore = { $name } dit que quelqu’un d’autre a occupé sa place. Revenir à avant ? Tout résultat obtenu depuis serait annulé.
asked-restore = On demande à { $name } d’annuler ce qu’a fait l’autre navigateur.
vouch = Oui, c’était moi
seat-lost = Ce navigateur n’a plus de place dans cette partie.
restored = { $name } a exclu quelqu’un qui avait pris sa place, et ce que cette personne a fait est annulé.
keep-your-seat = Votre place est liée à ce navigateur. Un lien privé l’emporte partout.
game-waits = La partie attendra son retour.
both-seats-taken = Les deux places sont prises.
is-this-your-game = Est-ce votre partie ?
claim-detail = Si vous l’avez commencée dans un autre navigateur, redemandez votre place. Votre adversaire doit accepter.
i-am = Je suis { $name }
both-players-here = Les deux joueurs ont la partie ouverte. Si vous en êtes, choisissez là-bas « Continuer sur un autre appareil » dans le menu.

## The tutorial

tutorial-title = Tutoriel de deux minutes
lesson-count = Étape { $number } sur { $total }
lesson-next = Suivant
lesson-skip = Passer
lessons-again = Recommencer
lesson-try-again = C’est permis, mais ce n’est pas le coup cherché. Suivez la marque bleue.
play-now = Jouer une partie
back-to-game = Retour à la partie
lesson-place = Poser un pion
lesson-place-task = Vous avez les neuf pions blancs. Touchez un point pour poser le premier.
lesson-place-done = Bien. On pose à tour de rôle jusqu’au dernier pion.
lesson-mill = Fermer un moulin
lesson-mill-task = Trois de vos pions sur une ligne forment un moulin. Complétez la ligne du haut.
lesson-mill-done = Chaque moulin prend un pion adverse. S’il n’en reste que deux, vous gagnez.
lesson-remove = Prendre un pion
lesson-remove-task = Fermez encore votre moulin. Cette fois, Noir en a un aussi, qui protège ses pions.
lesson-remove-done = Les pions d’un moulin sont à l’abri tant qu’il y en a d’autres à prendre.
lesson-slide = Glisser
lesson-slide-task = Une fois tous les pions posés, on glisse d’un pas le long d’une ligne. Fermez ainsi un moulin.
lesson-slide-done = Un moulin fermé en glissant prend lui aussi un pion.
lesson-fly = Sauter
lesson-fly-task = Avec trois pions seulement, vous sautez sur n’importe quel point libre. Fermez ainsi un moulin.
lesson-fly-done = Trois pions qui sautent restent dangereux jusqu’au bout.
lesson-blockade = Gagner par blocage
lesson-blockade-task = Qui ne peut plus jouer perd. Noir n’a qu’une issue. Fermez-la.
lesson-blockade-done = Noir ne peut plus jouer : vous gagnez sans rien prendre.
lesson-running = Le double moulin
lesson-running-task = Un de vos pions peut quitter son moulin et en fermer un autre. Faites-le, puis ramenez-le.
lesson-running-done = Un pion à chaque coup ! Vous connaissez toutes les règles. À vous de jouer.

## The rules page

rules-title = Règles et stratégie
rules-lead = Le moulin se joue à deux, sans aucun hasard. Alignez trois pions pour en prendre un à l’adversaire, et gagnez en l’épuisant ou en l’enfermant. Voici les règles à neuf pions ; les trois autres jeux suivent plus bas.
rule-place = D’abord, posez vos pions
rule-place-body = Chaque camp a neuf pions, et Blanc commence. À tour de rôle, posez un pion sur un point libre, jusqu’à ce qu’il n’en reste plus en main.
rule-place-figure = Blanc vient de poser son deuxième pion.
rule-mill = Un moulin prend un pion
rule-mill-body = Trois de vos pions sur une même ligne tracée forment un moulin. Chaque fois que vous en fermez un, retirez du jeu un pion adverse : un seul, même pour deux moulins à la fois. On ne prend dans un moulin que si tous les pions adverses sont dans des moulins.
rule-mill-figure = Blanc a fermé la ligne du haut. Le moulin noir est à l’abri : seul le pion marqué peut être pris.
rule-slide = Ensuite, faites-les glisser
rule-slide-body = Une fois tous vos pions posés, un coup consiste à en glisser un le long d’une ligne vers un point voisin libre. On ne peut ni enjamber un point ni passer son tour.
rule-slide-figure = Le pion saisi peut atteindre les quatre points marqués.
rule-again = Le même moulin compte de nouveau
rule-again-body = C’est la dispute la plus fréquente. Vous pouvez ouvrir votre moulin en sortant un pion, et le refermer au coup suivant. Il prend un pion à chaque fois.
rule-again-figure = Le pion revient dans son moulin et prend de nouveau.
rule-fly = Les trois derniers pions sautent
rule-fly-body = Avec trois pions seulement sur le plateau et aucun en main, vous pouvez aller sur n’importe quel point libre. Ces pions ferment toujours des moulins, et les deux camps peuvent sauter en même temps. Le saut peut être désactivé avant la partie.
rule-fly-figure = Blanc peut sauter sur chaque point marqué.
rule-win = La victoire
rule-win-body = Vous gagnez quand votre adversaire a moins de trois pions, ou n’a aucun coup à son tour. On peut aussi abandonner, ou perdre au temps s’il y a une pendule.
rule-win-figure = Noir a quatre pions mais aucun coup, et perd.
rule-draw = La partie nulle
rule-draw-body = La partie est nulle quand la même position revient pour la troisième fois avec le même camp au trait ; quand cent coups de suite, cinquante chacun, passent sans moulin après la pose du dernier pion ; quand le plateau est plein, ce qui n’arrive qu’à douze pions ; ou quand les deux joueurs en conviennent.
four-games = Les quatre jeux
about-three = Trois pions chacun. Ni prise ni saut : le premier moulin gagne. Avec les diagonales, le premier joueur peut forcer le gain par le centre.
about-six = Six pions chacun sur deux carrés. Les moulins ne se font que sur leurs côtés, et personne ne saute.
about-nine = Le classique : neuf pions chacun sur trois carrés. En jeu parfait, la partie est nulle.
about-twelve = Douze pions chacun, et les coins sont reliés aussi. Les diagonales servent aux coups et aux moulins. Un plateau plein fait nulle.
strategy = Stratégie
tip-mobility = La mobilité avant le matériel
tip-mobility-body = Un moulin précoce laisse souvent vos pions entassés et faciles à murer. L’espace rapporte en général plus qu’il ne coûte.
tip-junctions = Prenez les carrefours
tip-junctions-body = Les milieux des côtés du carré médian ont quatre voisins, les autres milieux trois, et les coins deux seulement. Les pions aux carrefours sont les plus durs à enfermer.
tip-junctions-figure = Les quatre carrefours sont occupés.
tip-spread = Répartissez-vous sur les carrés
tip-spread-body = Posez des pions sur les trois carrés. Ils menacent ainsi à plusieurs endroits, et un seul pion adverse n’en retient pas beaucoup.
tip-block = Bloquez
tip-block-body = Avant chaque coup, cherchez deux pions adverses sur une ligne dont le troisième point est libre. Si un pion peut y arriver au prochain tour, occupez ce point ou barrez-lui la route.
tip-fork = Faites une fourchette
tip-fork-body = Un pion à la rencontre de deux de vos lignes ouvertes crée deux menaces à la fois, et une seule peut être parée.
tip-fork-figure = Blanc menace un moulin en haut du carré médian, et un autre sur son côté gauche.
tip-running = Construisez un double moulin
tip-running-body = Dans le double moulin, ou Zwickmühle, un pion va et vient entre deux moulins et prend à chaque coup. Pour l’arrêter, occupez le point où il va revenir, ou fermez vous-même un moulin et prenez un pion de son côté ouvert.
tip-running-figure = Le pion a quitté un moulin et fermé l’autre. Au prochain tour, il revient.
tip-shut-in = Enfermez les quatre derniers
tip-shut-in-body = Quatre pions ne sautent pas. Plutôt que d’en prendre un de plus, poussez-les contre un bord jusqu’à ce qu’ils n’aient plus de coup.
tip-count = Comptez avant de laisser sauter
tip-count-body = Ne réduisez l’adversaire à trois pions que si vous pouvez fermer un autre moulin aussitôt. Préparez-en deux, car un pion qui saute en bloque toujours un, et vérifiez que vous ne lui offrez pas d’abord un moulin.
background = Pour en savoir plus
names = Autres noms
names-body = En anglais, le jeu s’appelle Nine Men’s Morris, mais aussi Mill, Merels, Merrills ou Cowboy checkers ; en allemand, Mühle. Le morabaraba, joué en Afrique australe, est un proche parent du jeu à douze pions, avec quelques règles propres.
history = Un peu d’histoire
history-body = Le jeu est très ancien, et nul ne sait où il est né : les plateaux gravés dans de vieilles pierres sont difficiles à dater. Il était répandu dans l’Europe médiévale, où on les taillait dans les bancs des cloîtres et l’herbe des villages. Dans Le Songe d’une nuit d’été de Shakespeare, Titania se plaint que la pluie ait rempli de boue le jeu du moulin.

## Hints

unbeatable-in = Le niveau Difficile est imbattable au { $game }.
hint-headline = Indice : { $best }
why-with-motive = Ce coup { $does }{ $verdict ->
    [wins] {" "}et force le gain
    [draws] {" "}et tient la nulle
    [only-draw] {" "}et lui seul tient la nulle
    [loses] , mais perd contre le meilleur jeu
   *[none] {""}
}.
why-verdict = { $verdict ->
   *[wins] Ce coup force le gain.
    [draws] Ce coup tient la nulle.
    [only-draw] Seul ce coup tient la nulle.
    [loses] Ce coup perd contre le meilleur jeu.
}
why-line = Suite possible : { $line }.
why-all-lose = Tout perd contre le meilleur jeu ; ce coup résiste le mieux.
why-closes-mill = ferme un moulin
why-blocks-mill = bloque un moulin
why-double-threat = menace deux moulins à la fois
why-starts-running-mill = installe un double moulin
why-stops-running-mill = arrête le double moulin adverse
why-shuts-in = enferme les pions marqués
why-frees-own = libère les pions marqués
why-avoids-flying-mill = empêche l’adversaire de sauter dans un moulin

## Offline

offline-title = Vous êtes hors ligne
offline-tag = hors ligne
needs-connection = Il faut une connexion, comme pour toute partie en ligne avec un ami. La page reviendra d’elle-même. En attendant, jouez contre l’ordinateur ou à deux sur cet écran.
friend-needs-connection = Il faut une connexion
playing-offline = Vous êtes hors ligne. La partie est gardée ici et sera envoyée au retour de la connexion.
cannot-keep = Ce navigateur n’enregistre pas la partie. Gardez cette page ouverte.
engine-broken = L’ordinateur ne démarre pas sur cet appareil. Rechargez la page.
on-this-device = Sur cet appareil
forked = La partie a aussi continué ailleurs : les deux sont gardées. Voici celle jouée ici.
forked-on-start = Une partie jouée hors ligne a aussi continué ailleurs : les deux sont gardées.
stay-here = Rester ici
open-the-other = Ouvrir l’autre
open-game = Ouvrir la partie

## The analysis board

analysis-title = Plateau d’analyse
analyse = Analyser
best-moves = Meilleurs coups, et chances de { $name }
percent = { $percent } %
worth-win = Gain
worth-draw = Nulle
worth-loss = Perte
play-it-out = Jouer la suite
share-analysis = Partager
set-up = Composer
set-up-title = Composer une position
set-up-detail = Touchez un point : blanc, puis noir, puis de nouveau libre.
side-to-move = Trait
hand-of = { $name } a en main
paste-position = Ou collez une position, la nôtre ou celle de Sanmill
empty-board = Vider
cancel = Annuler
bad-address = Une partie de ce lien est illisible. A-t-il été copié en entier ?
position-unreadable = Ce n’est pas une position. En voici une : .../.L./.../....D./.../.../... L 8 8 0, soit les points, le trait, les deux mains et les coups sans moulin.
position-shape = Les points ne correspondent pas au plateau de ce jeu.
position-too-many-men = Un camp a plus de pions, plateau et main réunis, que ce jeu n’en donne.
position-too-few-men = Trop peu de pions : il en faut deux au camp au trait, et trois à l’autre.
position-hands = Le camp au trait doit avoir autant de pions en main que l’autre, ou un de plus.
position-already-won = Le camp au trait a déjà un moulin, ce qui aurait fini la partie.
position-removal-owed = Un pion reste à prendre. Copiez la position après la prise.

## The review

review = Bilan
review-board = La position au coup choisi
review-progress = Examen du coup { $done } sur { $total }…
review-summary = { $name } : { $mistakes ->
    [one] { $mistakes } erreur
   *[other] { $mistakes } erreurs
} (?) et { $blunders ->
    [one] { $blunders } gaffe
   *[other] { $blunders } gaffes
} (??)
review-legend = Plus le graphique est clair, mieux va Blanc. Au-dessus de la barre verte, c’est prouvé ; le reste est une estimation.
graph-label = Graphique de l’avantage, coup par coup
is-sound = { $name } a joué { $played }.
is-mistake = { $played } de { $name } est une erreur.
is-blunder = { $played } de { $name } est une gaffe.
proved = Prouvé
estimated = Estimation
proved-prospects = { $percent ->
    [100] Ensuite, { $name } force le gain.
    [0] Ensuite, { $name } perd contre le meilleur jeu.
   *[other] Ensuite, le meilleur jeu fait nulle.
}
estimated-prospects = Ensuite, { $name } a environ { $percent } % de chances.
better-was = Mieux valait { $better } ({ $worth }), en bleu.
turning-point = Tournant
next-mistake = Erreur suivante
try-again = Réessayer à partir d’ici

## Puzzles

puzzles = Problèmes
puzzle-number = No { $number }
daily-puzzle = Problème du jour
difficulty = difficulté { $level } sur 5
already-solved = résolu
puzzle-tally = Résolus : { $solved } sur { $total }
theme = Thème
all-themes = Tous les thèmes
theme-fork = Fourchette
theme-running-mill = Double moulin
theme-blockade = Blocage
theme-saving-draw = Sauver la nulle
goal-win = { $name } gagne en { $moves ->
    [one] un coup
   *[other] { $moves } coups
}
goal-man-ahead = { $name } gagne un pion en { $moves ->
    [one] un coup
   *[other] { $moves } coups
}
goal-running-mill = { $name } obtient un double moulin en { $moves ->
    [one] un coup
   *[other] { $moves } coups
}
goal-hold-draw = { $name } tient la nulle{ $moves ->
    [one] {""}
   *[other] {" "}pendant { $moves } coups
}
puzzle-right = Juste. Continuez.
puzzle-wrong = Ce coup ne suffit pas. Essayez-en un autre.
puzzle-solved = Résolu !
running-mill-is = Dans un double moulin, un pion quitte un moulin et en ferme ainsi un autre, à chaque coup.
puzzle-solved-with-help = C’est cela. Il comptera une fois résolu sans aide.
show-move = Montrer un coup
next-puzzle = Problème suivant

## Records

record = Partie en PGN
copy-record = Copier
download = Télécharger
import = Importer
import-title = Importer une partie
import-detail = De ce site, de Sanmill, PlayOK ou GoldToken. Elle s’ouvre comme une partie sur un écran, à revoir ou à continuer.
import-paste = Collez une partie ou une position
import-file = Ou choisissez un fichier
import-rules-as-named = Celles de la partie
import-assumed = La partie n’indique pas ses règles : elle a été lue avec neuf pions. Changez cela ci-dessous si besoin.
import-check-rules = Sans indication, une partie est lue avec neuf pions ; vous pouvez choisir d’autres règles ci-dessous.
import-several = Il y a plusieurs parties. Laquelle ?
move-count = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
import-at = Coup { $number } de { $name }, « { $text } » :
import-too-large = Un fichier fait au plus { $limit } Kio.
import-too-many = Un fichier contient au plus { $limit } parties.
import-too-deep = Ligne { $line } : variantes et commentaires s’imbriquent au plus sur { $limit } niveaux.
import-unclosed = Ligne { $line } : un { $bracket } n’est jamais refermé.
import-no-game = Aucune partie ni position trouvée. Les coups s’écrivent ainsi : 1. d7 a1 2. g7 d1 3. a7xa1.
import-not-utf8 = Ce fichier n’est pas du texte UTF-8. Enregistrez-le en texte brut UTF-8, ou collez la partie ici.
import-no-such-game = Il n’y a pas de partie { $number } ici.
import-variant = « { $name } » a d’autres règles et ne se joue pas ici.
import-other-rules = La partie indique d’autres règles : { $game }.
import-unreadable = C’est illisible. Un coup s’écrit d6, a1-a4 ou a1-a4xg7.
import-misnumbered = Le numéro est faux : il manque un coup avant, ou il y en a un de trop.
import-contradiction = La partie donne le résultat { $stated }, mais montre aussi { $found }.
illegal-no-such-point = Ce point n’existe pas sur ce plateau.
illegal-hand-empty = Il ne reste aucun pion à poser.
illegal-must-place = Tous les pions doivent être posés avant d’en déplacer un.
illegal-not-own-man = Ce camp n’a pas de pion sur ce point.
illegal-removal-missing = Il ferme un moulin, mais ne prend aucun pion.
illegal-removal-unearned = Il prend un pion sans en avoir le droit.
illegal-not-enemy-man = Il n’y a pas de pion adverse sur le point à vider.
illegal-in-mill = Le pion pris est dans un moulin, et d’autres non.

## Slow games

first-move-offer = Vous pouvez déjà jouer votre premier coup.
first-move-chosen = { $chosen } sera joué à l’arrivée de l’autre joueur. D’ici là, vous pouvez le changer.
confirm-moves = Confirmer les coups
confirm-headline = Envoyer ce coup ?
confirm-detail = Il ne compte qu’une fois envoyé.
send-move = Envoyer
say-something = Dire un mot
show-phrases = Messages
mute = Masquer
said-phrase = { $name } : « { $phrase } »
said-enough = Non envoyé : deux messages au plus entre deux coups.
phrase-hello = Bonjour !
phrase-good-move = Bien joué
phrase-your-turn = À toi de jouer
phrase-oops = Oups !
phrase-thanks = Merci
phrase-good-game = Belle partie
notifications = Notifications
notify-me = Me prévenir
notify-of-guest = Me prévenir à son arrivée
push-offer = Savoir quand c’est à vous ?
push-is-on = Vous pouvez partir, on vous préviendra.
push-blocked = Ce navigateur bloque les notifications. Autorisez-les dans ses réglages pour ce site.
push-failed = Les notifications n’ont pas pu être modifiées.
your-friend = Votre adversaire
push-joined = { $name } a rejoint votre partie
push-question = Une question pour vous
push-rematch = { $name } accepte la revanche
push-reminder = { $name } attend, et votre temps pour ce coup touche à sa fin.
install-title = Ajoutez le jeu à l’écran d’accueil
install-detail = Un iPhone ou un iPad n’envoie de notifications que pour les sites de l’écran d’accueil. La page suivante y place le jeu, avec vos parties.
install-next = Voir comment
install-steps = Restez sur cette page. Touchez Partager dans Safari, puis « Sur l’écran d’accueil ». Ouvrez le jeu depuis l’icône dans les 24 heures, récupérez vos parties et activez les notifications dans le menu d’une partie.
transfer-title = Emporter toutes mes parties
transfer-detail = Un lien privé transfère vos parties, votre pseudo et vos résultats sur un autre appareil. Il sert une fois, pendant un jour. Quiconque l’ouvre peut jouer à votre place.
transfer-make = Créer le lien
transfer-claim-title = Vos parties sur cet appareil
transfer-claim-detail = Elles s’ajoutent à celles qui sont déjà ici, et restent aussi sur l’autre appareil.
transfer-claim = Les récupérer
transfer-done = Vos parties et vos résultats sont maintenant ici.
transfer-gone = Ce lien a déjà servi ou a expiré. Créez-en un autre sur l’autre appareil.
transfer-too-large = Il y a trop de résultats ici pour un seul lien. Chaque partie a toujours le sien, dans son menu.
