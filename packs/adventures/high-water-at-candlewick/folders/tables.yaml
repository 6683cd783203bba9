_id: cityRollTables00
name: High Water at Candlewick
type: RollTable
color: "#2f6690"
