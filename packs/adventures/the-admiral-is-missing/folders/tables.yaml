_id: summerRollTables
name: The Admiral Is Missing
type: RollTable
color: "#a8432c"
