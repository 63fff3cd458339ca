## The campaign

defender-campaign = Campaign
defender-campaign-about = Save four planets, each with a new alien and a mothership. Rescues pay best, and earn guns, shields and bombs.
defender-planets = Planets and medals
defender-verdance = Verdance
defender-cinder = Cinder
defender-rime = Rime
defender-umbra = Umbra
defender-planet-title = Planet { $number }: { $planet }
defender-wave = { $planet }, wave { $wave }
defender-wave-number = Wave { $wave }
defender-wave-cleared = Wave { $wave } cleared
defender-planet-saved = { $planet } is saved
defender-start-from = Start from { $planet }
defender-not-reached = Reach { $planet } to start from here.
defender-whole-runs = Only whole runs enter the hall of fame.
defender-multiplier = Multiplier
defender-multiplier-lost = Multiplier lost
defender-par-left = Par time left
defender-medals = Medals
defender-medal-count = Medals: { $won } of { $all }
defender-medal-alive = Everyone alive
defender-medal-ships = No ship lost
defender-medal-par = Under par
defender-medal-won = Medal won: { $medal }
defender-medal-missed = Medal missed: { $medal }
defender-reward-gun = Better gun
defender-reward-shield = Shield
defender-reward-bomb = Smart bomb
defender-won = All four planets are free
defender-won-story = The Crown is broken and the sun is out. Everyone you carried home is looking up.
defender-ship-bonus = Bonus for ships left
defender-final-score = Final score
defender-fate-froze = A passenger froze
defender-person-cold = Falls kill them, and so does a long ride in the cold.
defender-rule-aboard = More for each already aboard
defender-rule-landing = A landing gives
defender-rule-rewards = gun, shield or bomb
defender-rule-endurance = A passenger freezes after
defender-seconds = { $seconds } s
defender-rule-chain = +1 per { $kills } quick kills, to ×{ $most }
defender-advice-heed-warnings = You lost { $lost } to signalled attacks, so leave a red line or band as soon as it shows.
defender-advice-land-sooner = The cold killed { $lost }, so set passengers down before the bar under them runs out.

## Its aliens

defender-newcomer = New: the { $alien }
defender-hauler = Hauler
defender-hauler-about = Takes several hits, and lifts two people.
defender-hauler-lesson = It lifts two people and takes three hits. Get close first, and catch both in one pass.
defender-lancer = Lancer
defender-lancer-about = Draws a line, then dashes along it.
defender-lancer-lesson = It draws a line, then dashes along it. Leave the line, and shoot while it holds still.
defender-warden = Warden
defender-warden-about = Shielded in front. Shoot it from behind.
defender-warden-lesson = Its shield stops every laser. Fly past it, turn, and fire before it can turn too.
defender-snatcher = Snatcher
defender-snatcher-about = Takes passengers from under your ship.
defender-snatcher-lesson = It reaches for your passengers. Land at once, outrun it, or shoot it and catch them again.

## Motherships

defender-harrow = The Harrow
defender-anvil = The Anvil
defender-wheel = The Wheel
defender-crown = The Crown
defender-mothership-orders = Mothership! Destroy its guns, then its core.
defender-core-open = The core is open!
defender-alert-mothership = Mothership
defender-turret = Turret
defender-turret-about = On a mothership. Fires along the lines it shows.
defender-cannon = Cannon
defender-cannon-about = On a mothership. Burns the band it shows.
defender-hangar = Hangar
defender-hangar-about = On a mothership. Launches swarmers.
defender-core = Core
defender-core-about = Sealed until every other part is destroyed.

## Two players

defender-crew = Players
defender-solo = One player
defender-pair = Two players
defender-wingman = Wingman
defender-player = Player { $number }
defender-wingman-unranked = With a wingman, a game is unranked.
defender-alert-ejection = Catch your partner
defender-ejected = { $cause }. Steer your parachute to your partner!
defender-sitting-out = No ship to spare. You are back when the team earns one.
defender-ship-saved = Ship saved!
defender-points = Points
defender-pilots-caught = Partner caught
defender-pair-key = { $action }, player { $number }: { $key }
defender-pair-keys-note = Choose a key to change it. The first pad to be used is player 2's, and the next is player 1's.
