_id: dirDbyItems00000
name: The Breakneck Derby
type: Item
color: "#2f6690"
