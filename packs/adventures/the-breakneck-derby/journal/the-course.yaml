_id: jnlDbyCourse0000
name: The course
folder: dirDbyJournal000
pages:
  - name: The course
    type: image
    src: systems/idle-hours/assets/handouts/derby-course.svg
  - name: What it says
    markdown: |
      **Breakneck Hill, from top to bottom.**

      1. **The Lychgate.** Push, and jump in.
      2. **The Cobbles.** Keep your tongue behind your teeth.
      3. **The Drop.** One in four. Spectators are asked not to scream.
      4. **Undertaker's Corner.** Sharp right. Cat Alley is NOT part of the course.
      5. **The Prom.** Dead flat, and longer than you think. Finish at Bellini's.
