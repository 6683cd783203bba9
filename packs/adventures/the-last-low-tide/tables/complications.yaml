copyOf: Compendium.idle-hours.tables.RollTable.tableComplicate0
_id: tblTdeComplicate
folder: fldTdeTables0000
