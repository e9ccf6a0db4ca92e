roster-title = Roster
roster-by-wear = By wear
roster-by-name = By name
roster-by-type = By type
roster-lost = Lost: { $count }
roster-waiting = yet to arrive
roster-unseen =
    { $count ->
        [one] 1 more is out of sight.
       *[other] { $count } more are out of sight.
    }
