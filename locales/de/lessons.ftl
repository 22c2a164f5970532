introduction =
    { $game ->
        [twelve] Zwei Spieler haben je zwölf Soldaten. Mit drei in einer Reihe schlägst du einen gegnerischen Soldaten, und du gewinnst, wenn dem Gegner nur zwei Soldaten oder kein Zug mehr bleiben. Lila beginnt.
        [three] Zwei Spieler haben je drei Steine. Wer zuerst alle drei in eine Reihe bringt, gewinnt. Weiß beginnt.
       *[other] Zwei Spieler haben je neun Steine. Mit drei in einer Reihe schlägst du einen gegnerischen Stein, und du gewinnst, wenn dem Gegner nur zwei Steine oder kein Zug mehr bleiben. Weiß beginnt.
    }
chapter_rules = Die Regeln
chapter_endings = Wie eine Partie endet
chapter_strategy = Gut spielen
chapter_table = Auf dieser Seite
chapter_history = Ein wenig Geschichte

place_title = Setzen
place_text =
    { $game ->
        [twelve] Das Brett ist anfangs leer. Solange du Soldaten in der Hand hast, setzt du in jedem Zug einen auf einen freien Kreis. Aussetzen gibt es nicht.
       *[other] Das Brett ist anfangs leer. Solange du Steine in der Hand hast, setzt du in jedem Zug einen auf einen freien Punkt. Aussetzen gibt es nicht.
    }
place_task =
    { $game ->
        [twelve] Tippe auf einen freien Kreis.
       *[other] Tippe auf einen freien Punkt.
    }
line_title = Drei in einer Reihe gewinnen
line_text = Jede Zeile, Spalte und lange Diagonale zählt, ob durch Setzen oder Ziehen vollendet. Geschlagen wird nie.
line_task = Gewinne die Partie.
mill_title = Mühle schließen und schlagen
mill_text =
    { $game ->
        [twelve] Drei deiner Soldaten auf einer Linie sind eine Mühle. Wer eine schließt, nimmt einen gegnerischen Soldaten endgültig vom Brett. Es ist immer genau einer, auch wenn sich zwei Mühlen zugleich schließen.
       *[other] Drei deiner Steine auf einer Linie sind eine Mühle. Wer eine schließt, nimmt einen gegnerischen Stein endgültig vom Brett. Es ist immer genau einer, auch wenn sich zwei Mühlen zugleich schließen.
    }
mill_task = Schließe die Mühle und tippe dann auf das, was du schlägst.
diagonal_title = Die Diagonalen zählen
diagonal_text = Vier Diagonalen verbinden die Ecken. Soldaten ziehen auf ihnen, und drei auf einer Diagonale sind eine Mühle wie jede andere.
diagonal_task = Schließe eine Mühle auf der Diagonale.
move_title = Ziehen
move_text =
    { $game ->
        [twelve] Ist deine Hand leer, ziehst du in jedem Zug einen Soldaten entlang einer Linie zum nächsten Kreis, der frei sein muss. Übersprungen wird nichts.
       *[other] Ist deine Hand leer, ziehst du in jedem Zug einen Stein entlang einer Linie zum nächsten Punkt, der frei sein muss. Übersprungen wird nichts.
    }
move_task = Tippe auf einen von deinen, dann auf sein Ziel. Oder verschiebe ihn.
protected_title = Eine Mühle schützt
protected_text = Aus einer gegnerischen Mühle darfst du nicht schlagen, solange es etwas anderes zu schlagen gibt. Erst wenn alle in Mühlen stehen, hast du freie Wahl.
protected_task = Zieh von g4 nach g7. Versuche, aus der Mühle zu schlagen, und nimm dann, was geht.
reopen_title = Mühle öffnen und schließen
reopen_text = Eine Mühle, die nur dasteht, schlägt nichts mehr. Zieh heraus und später wieder hinein: Sie zählt jedes Mal neu. Achte darauf, dass die Lücke inzwischen nicht besetzt werden kann.
reopen_task = Zieh von d7 nach d6. Schließe nach der Antwort die Mühle wieder.
barred_title = Die gesperrte Mühle
barred_text = Lila hat eben die obere Mühle verlassen und mit demselben Zug eine andere geschlossen. Die verlassene ist nun einen Zug lang gesperrt: Kein Soldat darf sie schließen. Einen Zug später ist sie wieder frei.
barred_task = Versuche d6 zurück nach d7 und mach dann einen anderen Zug.
fly_title = Springen
fly_text =
    { $game ->
        [twelve] Hast du nur noch genau drei, bist du nicht mehr an die Linien gebunden: Spring auf jeden freien Kreis. Der Gegner zieht weiter schrittweise, außer er hat auch drei.
       *[other] Hast du nur noch genau drei, bist du nicht mehr an die Linien gebunden: Spring auf jeden freien Punkt. Der Gegner zieht weiter schrittweise, außer er hat auch drei.
    }
fly_task = Spring nach g1.
fly_mill_title = In die Mühle springen
fly_mill_text = Ein Sprung, der eine Mühle schließt, schlägt wie gewohnt. Wer springt und zwei in einer Reihe hat, droht also immer, von überall auf dem Brett.
fly_mill_task = Spring in eine Mühle und schlage.
two_left_title = Mit zweien ist es aus
two_left_text = Zwei ergeben nie eine Mühle. Wer auf Brett und Hand zusammen nur noch zwei hat, hat verloren.
two_left_task = Gewinne die Partie.
blocked_title = Ohne Zug ist es aus
blocked_text = Aussetzen gibt es nicht. Wer nicht ziehen kann, hat verloren, ganz gleich, wie viele noch übrig sind.
blocked_task = Versperre den letzten Ausweg.
full_board_title = Remis: volles Brett
full_board_text = Sind alle 24 Soldaten gesetzt und keiner geschlagen, ist kein Kreis mehr frei, und die Partie endet remis.
full_board_task = Besetze den letzten Kreis.
repetition_title = Remis: das dritte Mal
repetition_text = Entsteht dieselbe Stellung mit derselben Seite am Zug zum dritten Mal, ist die Partie sofort remis. Das Brett warnt vorher: Ein Kreispfeil zeigt einen Zug, der wiederholt, ein Gleichheitszeichen einen, der zum Remis führt.
repetition_task =
    { $game ->
        [three] Wähle c3 und mach den Zug, der zum Remis führt.
       *[other] Wähle d5 und mach den Zug, der zum Remis führt.
    }
move_limit_title = Remis: die Zuggrenze
move_limit_text =
    { $game ->
        [twelve] Sobald eine Seite nur noch drei Soldaten hat, führen je zehn Züge ohne Schlagen zum Remis. Jedes Schlagen beginnt die Zählung neu.
       *[other] Nach je 50 Zügen ohne Schlagen, Setzzüge mitgezählt, ist die Partie remis. Jedes Schlagen beginnt die Zählung neu. Eine wiederholte Stellung beendet die Partie nicht.
    }
move_limit_task = Ein Zug bleibt noch. Mach irgendeinen.
agreement_title = Remis: nach Einigung
agreement_text = In einer Online-Partie kannst du Remis anbieten, etwa in dieser ausgeglichenen Stellung. Das Angebot gilt, bis der Gegner annimmt, ablehnt oder zieht.
marks_title = Was die Markierungen bedeuten
marks_text =
    { $game ->
        [twelve] Der letzte Zug von Lila ist hellgrün, der von Grün orange. Mühlen sind umrandet. Ein gestrichelter Umriss bleibt, wo ein Soldat geschlagen wurde, und Rot zeigt einen Zug, der nicht geht. Was du als Nächstes antippen darfst, leuchtet.
        [three] Ring und Spur zeigen den letzten Zug jeder Seite. Rot zeigt einen Zug, der nicht geht. Was du als Nächstes antippen darfst, leuchtet.
       *[other] Ring und Spur zeigen den letzten Zug jeder Seite, und Mühlen sind umrandet. Ein gestrichelter Umriss bleibt, wo ein Stein geschlagen wurde, und Rot zeigt einen Zug, der nicht geht. Was du als Nächstes antippen darfst, leuchtet.
    }
clocks_title = Uhren
clocks_text = Beim Üben läuft keine Uhr. Im Match und online hat jede Seite 10, 15, 30 oder 60 Minuten für die ganze Partie, und kein Zug darf länger als 2 Minuten dauern. Wer eines von beiden überschreitet, verliert. Für den ersten Zug hast du 60 Sekunden, sonst wird die Partie ohne Ergebnis abgebrochen. Bis beide gezogen haben, bricht auch Aufgeben sie nur ab. Die Wahl beim Schlagen gehört zu deinem Zug, und der Schritt, der die Mühle schloss, gilt.
ratings_title = Wertungen
ratings_text = Mit einem Konto hast du je eine Wertung für Zwölfer- und Neunermühle, beide ab 1000. Ein Sieg gegen einen Menschen bringt 6, eine Niederlage kostet 3, ein Remis ändert nichts. Partien gegen Zen, an einem Gerät oder mit einem Gast werden nie gewertet. Zwei Spieler können am Tag fünf gewertete Partien gegeneinander beginnen, gleich wie sie sich finden.
controls_title = Bedienung
controls_text = Tippe zum Setzen. Zum Ziehen tippst du zweimal oder verschiebst. Mit der Tastatur wählst du einen Punkt per Pfeiltasten oder über seinen Namen und drückst die Eingabetaste; Escape lässt los. Außerhalb des Bretts blättern die Pfeile nach links und rechts durch die Züge. Beim Üben gibt es Zurück und Tipp.

spread_title = Verteile dich
spread_text = Anfänger eilen zur ersten Mühle. Sie ist leicht zu verhindern, und selbst wenn sie gelingt, stehen drei Steine dicht beisammen und kommen nicht weg. Besetze offene Punkte in verschiedenen Teilen des Bretts, dann folgen die Mühlen von selbst.
spread_task = Besetze einen Punkt mit mindestens drei freien Nachbarn.
junctions_title = Besetze die Kreuzungen
junctions_text = Die vier Seitenmitten des mittleren Quadrats haben je vier Nachbarn. Andere Seitenmitten haben drei, Ecken nur zwei. Ein Stein auf einer Kreuzung ist schwer einzusperren und steht dem Gegner im Weg.
junctions_task = Besetze den besten Punkt, der noch frei ist.
block_title = Blockiere zwei in einer Reihe
block_text = Suche vor jedem Zug nach zwei gegnerischen Steinen auf einer Linie, deren dritter Punkt frei ist. Hast du nichts Stärkeres, besetze ihn.
block_task = Verhindere die Mühle.
double_title = Zwei Drohungen zugleich
double_text = Eine Drohung wird abgewehrt. Suche einen Punkt, an dem sich zwei Linien kreuzen, auf denen je ein Stein von dir und keiner des Gegners steht. Nur eine von beiden lässt sich stoppen.
double_task = Drohe mit einem Stein zwei Mühlen an.
running_title = Die Zwickmühle
running_text = Baue zwei Mühlen nebeneinander, sodass ein Stein die eine verlässt und dabei die andere schließt. Dann schlägt er in jedem Zug. Nimm dabei, was ihn aufhalten oder selbst eine Mühle bilden könnte.
running_task = Setze die Zwickmühle in Gang und schlage einen gefährlichen Stein.
blockade_title = Sieg durch Blockade
blockade_text = Viele Partien werden ohne eine einzige Mühle gewonnen. Setze deine letzten Steine neben die gegnerischen Gruppen, auf die Punkte, zu denen sie ziehen würden. Wem die Züge ausgehen, der muss seine Reihen öffnen oder kann gar nicht mehr ziehen.
blockade_task = Setze deinen letzten Stein so, dass Weiß die Mühle nicht öffnen kann.
flier_title = Zwei Drohungen gegen den Springer
flier_text = Wer springt, kann jede einzelne Mühle verhindern, von überall. Bereite also zwei vor, ehe du den Gegner auf drei bringst, und öffne sie mit demselben Zug.
flier_task = Stelle mit einem Zug zwei Drohungen auf.
shut_title = Halte beim Springen die Mühle zu
shut_text = Mit drei Steinen ist deine Mühle alles, was du hast. Halte sie geschlossen, wann immer es geht. Musst du sie öffnen, lass eine Lücke, in die kein Gegner ziehen kann, lande dort, wo du eine seiner Reihen störst, und schließe sie sofort wieder.
shut_task = Verhindere die Mühle von Schwarz, und lass in deiner eine Lücke, die Schwarz nicht erreicht.
twelve_diagonals_title = Was die Diagonalen ändern
twelve_diagonals_text = Die Lektionen zur Neunermühle gelten auch hier, aber jeder Kreis des mittleren Quadrats hat vier Nachbarn, und jede Ecke liegt auf drei Linien. Doppeldrohungen entstehen nach wenigen Zügen, also prüfe vor jedem Zug die Diagonalen.
twelve_diagonals_task = Sichere dir eine Mühle für den nächsten Zug.
twelve_room_title = Halte dir einen Ausweg offen
twelve_room_text = Mit 24 Soldaten auf 24 Kreisen ist das Brett fast voll, wenn die Hände leer sind. Zähle vor deinen letzten Steinen die freien Kreise, auf die du ziehen kannst, und was der Gegner noch besetzen oder mit einer Mühle schlagen kann.
twelve_room_task = Nur ein Kreis bewahrt Lila vor dem sofortigen Verlust. Finde ihn.
twelve_squeeze_title = Einengen auf vollem Brett
twelve_squeeze_text = Auf vollem Brett ist ein freier Zug mehr wert als ein Soldat. Setze deinen letzten Stein auf den Kreis, den der Gegner braucht, und behalte die freien auf deiner Seite.
twelve_squeeze_task = Setze deinen letzten Soldaten so, dass du in drei Zügen gewinnst.
twelve_barred_title = Was die gesperrte Mühle ändert
twelve_barred_text = Eine Zwickmühle kann nicht sofort zurückschwingen, sie schlägt also höchstens in jedem zweiten Zug. Der Verteidiger erhält einen Zug, um die Lücke zu besetzen. Sichere sie vorher oder halte eine dritte Mühle bereit.
centre_title = Nimm die Mitte
centre_text = Die Mitte liegt auf vier Linien und grenzt an jeden anderen Punkt. Wer dort beginnt, kann den Sieg erzwingen; überlass den ersten Zug also dem Neuling.
centre_task = Mach den besten ersten Zug.

europe_title = In Europa
europe_text = Vom Mittelalter bis ins 18. Jahrhundert spielte man in ganz Europa Mühle, und Bretter entstanden überall, wo Zeit zu vertreiben war. Noch heute findet man sie eingeritzt in die Bänke von Kreuzgängen und in Burgmauern, und an mittelalterlichen Stätten und Wikingerplätzen in England, Irland, Frankreich und Deutschland.
abroad_title = In aller Welt
abroad_text = Siedler sollen das Spiel mit zwölf Steinen im 17. Jahrhundert nach Neuengland gebracht haben. Sein Verwandter Morabaraba ist im südlichen Afrika zu Hause, wo in Mapungubwe ein etwa 800 Jahre altes Brett gefunden wurde. In der Türkei heißt die Neunermühle Dokuz Taş. Die ganze Familie reicht vielleicht bis ins alte Ägypten zurück.
