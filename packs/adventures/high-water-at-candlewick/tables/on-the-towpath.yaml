_id: tableCanalFolk00
name: On the towpath
img: systems/idle-hours/assets/tables/streets.svg
folder: cityRollTables00
description: Who the heroes run into in Candlewick.
results:
  - A lamplighter, who has seen a lantern in the old tide mill two nights running.
  - A printer's boy, sacked this morning for throwing spoiled sheets out with the ordinary waste.
  - A surveyor from the Improvement Company, chalking a line on the houses, well above the doors.
  - A removal man. Every landlord who dines with Alderman Crake is having his furniture taken upstairs.
  - Two of Sool's bargemen, asking after a thin clerk with inky cheeks. Tick Crake takes notice.
  - A cutpurse (Skill 6, Sleight of Hand 2). Win an opposed test or lose 3 gold.
  - "A barge master short of hands: 6 gold each for an Encounter spent unloading."
  - A girl from the Sinks, on her way home with a cake. She will be seven the day after tomorrow.
