copyOf: Compendium.idle-hours.tables.RollTable.tableComplicate0
_id: tableDbyComplic0
folder: dirDbyTables0000
