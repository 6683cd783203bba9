_id: dirDbyJournal000
name: The Breakneck Derby
type: JournalEntry
color: "#2f6690"
