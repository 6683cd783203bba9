_id: tableCanalFolk00
name: On the towpath
img: systems/idle-hours/assets/tables/streets.svg
folder: cityRollTables00
description: Who the heroes run into in Candlewick.
replacement: false
results:
  - name: A lamplighter, who has stopped to frown upstream.
    secret: He has seen a lantern in the old tide mill two nights running.
  - name: A printer's boy, just sacked, kicking a stone along.
    secret: He threw some spoiled sheets out with the ordinary waste. They were an order for the Hall of Deeds.
  - A surveyor from the Improvement Company, chalking a line on the houses, well above the doors.
  - name: A removal man, who has never been so busy.
    secret: Every landlord who dines with Alderman Crake is having his furniture taken upstairs.
  - name: Two bargemen, asking after a thin clerk with inky cheeks.
    secret: They are Sool's men, Tench and Dab, and they want Wick. Tick Crake takes notice.
  - name: Somebody bumps into you, and is very sorry about it.
    secret: A cutpurse (Skill 6, Sleight of Hand 2). Win an opposed test, or he has the notice, and sells it to Crake.
  - A barge master short of hands, who begs you to come to the quay at the Sea Gate.
  - name: A girl from the Sinks, on her way home with a cake. She is very nearly seven.
    secret: Her birthday is the morning after the high tide.
