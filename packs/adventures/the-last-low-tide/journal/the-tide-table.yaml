_id: jnlTdeTides00000
name: The tide table
folder: fldTdeJournal000
pages:
  - name: The tide table
    type: image
    src: systems/idle-hours/assets/handouts/tide-table.svg
  - name: What it says
    markdown: |
      **PEBBLECOMBE TIDES.** With the compliments of the Everything Shop.

      | Day | Low water | Depth in the Gap |
      | --- | --- | --- |
      | Friday | 10.25 in the morning | 7 feet |
      | Friday | 10.50 at night | 4 feet |
      | Saturday | 11.15 in the morning | 6 feet |
      | Saturday | 11.40 at night | 1 foot |
      | Sunday | 12.05 midday | 7 feet |

      The Gap is next under 3 feet in six years' time. Order your table early.
