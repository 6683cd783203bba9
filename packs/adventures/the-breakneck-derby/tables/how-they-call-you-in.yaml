copyOf: Compendium.idle-hours.tables.RollTable.tableCallsHome00
_id: tableDbyCalls000
folder: dirDbyTables0000
