copyOf: Compendium.idle-hours.tables.RollTable.tableCallsHome00
_id: tblTdeCallsHome0
folder: fldTdeTables0000
