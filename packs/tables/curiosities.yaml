_id: tableCuriosities
name: Curiosities
img: systems/idle-hours/assets/tables/curiosities.svg
description: The question that gets you out of the house. Following it earns XP.
results:
  - Who keeps the lamp lit in the house where nobody lives?
  - Where does the stream go after it runs under the supermarket?
  - Why does the last bus stop at the quarry when no one gets on?
  - Who has been cut out of the photograph on our stairs?
  - What tune does the ice-cream van play when it thinks that nobody is listening?
  - Where does our cat have its other dinner?
  - What do teachers do all summer?
  - What is on the island in the boating lake?
  - Why has the church clock got a door in it?
  - Who is winning the chess game on the wall by the post office?
  - What does the key from the bottom of the button tin open?
  - How far can you get on a bike and still be home for tea?
  - Who wrote back when I put a note in the hollow tree?
  - Why does the old map show one more street than there is?
  - What was Grandad like before he was Grandad?
  - Is the thing in the reservoir a pike?
  - Who leaves a single orange on the war memorial every Monday?
  - What is the longest that anyone has ever stayed awake?
  - Why do the pigeons all avoid one roof?
  - Who had our den before us, and why did they leave their things?
