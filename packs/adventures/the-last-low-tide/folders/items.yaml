_id: fldTdeItems00000
name: The Last Low Tide
type: Item
color: "#2c3a63"
