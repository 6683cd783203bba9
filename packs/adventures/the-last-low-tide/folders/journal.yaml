_id: fldTdeJournal000
name: The Last Low Tide
type: JournalEntry
color: "#2c3a63"
