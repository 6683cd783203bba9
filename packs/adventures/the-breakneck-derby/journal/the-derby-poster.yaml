_id: jnlDbyPoster0000
name: The Derby poster
folder: dirDbyJournal000
pages:
  - name: The Derby poster
    type: image
    src: systems/idle-hours/assets/handouts/derby-poster.svg
  - name: What it says
    markdown: |
      **The Breakneck Derby.** Saturday afternoon, from the church to the sea. The winner has the cup, 20 Bucks and a
      place in the County Final.

      1. Crews must be under fifteen. Everybody rides.
      2. Entry is 2 Bucks a head, at the Showground, by Friday teatime.
      3. Four wheels, one brake, and something hard on every head.
      4. No engines, no added weights, no meddling and no short cuts.
      5. The Clerk may look under the winner.
      6. The cup shall name the crew, and whoever built the frame.
      7. A dead heat is a win for both. There has never been one.

      By order, E. Pargeter, Clerk of the Course.
