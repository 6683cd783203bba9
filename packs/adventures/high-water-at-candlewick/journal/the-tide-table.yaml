_id: cityTides0000000
name: The tide table
folder: cityJournalEntry
pages:
  - name: The tide table
    type: image
    src: systems/idle-hours/assets/handouts/candlewick-tides.svg
  - name: What it says
    markdown: |
      **High water at the Sea Gate of Candlewick**

      | Harvest | Morning | Evening | Height |
      | --- | --- | --- | --- |
      | 12th | 7.01 | 7.26 | 17 ft 2 |
      | 13th | 7.50 | 8.15 | 18 ft 7 |
      | 14th (day 1) | 8.39 | 9.04 | 19 ft 8 |
      | 15th (day 2) | 9.28 | **9.52** | **19 ft 11** |
      | 16th | 10.17 | 10.41 | 19 ft 1 |

      The wall stands at 20 ft. The streets of the Sinks lie at 9.

      The evening of the 15th is ringed in red: _Highest of the year. Gate down by 7.40, and NOT 7.41. O.F._
