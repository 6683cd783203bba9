_id: fldTdeTables0000
name: The Last Low Tide
type: RollTable
color: "#2c3a63"
