roster-title = Estado de fuerzas
roster-by-wear = Por desgaste
roster-by-name = Por nombre
roster-by-type = Por tipo
roster-lost = Bajas: { $count }
roster-waiting = por llegar
roster-unseen =
    { $count ->
        [one] Hay 1 ficha más fuera de la vista.
       *[other] Hay { $count } fichas más fuera de la vista.
    }
