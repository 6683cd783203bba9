_id: dirDbyTables0000
name: The Breakneck Derby
type: RollTable
color: "#2f6690"
