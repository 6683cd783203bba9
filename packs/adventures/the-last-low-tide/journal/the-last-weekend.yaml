_id: jnlTdeWeekend000
name: The last weekend
folder: fldTdeJournal000
pages:
  - name: What every kid knows
    markdown: |
      It is the last Friday of the holidays. School is on Monday, and nobody is to mention it.

      **Dee Marlowe** started the Low Tide Club, and your Den was hers first. When she was nine she walked to Gull Rock
      in the dark, all by herself. Nobody else has ever done anything so good.

      **The lighthouse** is on Gull Rock, half a mile out. **Miss Penhallow** lives in it. There is an old road to it
      under the sea, and you have been told about that road since before you could walk.

      | Place | Good for |
      | --- | --- |
      | The Den | Plans and sleepovers |
      | The Marlowes' house | Dee, and her mum |
      | Bellini's | Chips, and anything else in the way of food |
      | The Everything Shop | Everything, on tick if need be. Shut on Sunday |
      | The library | Finding things out. Shut in the evening and on Sunday |
      | The harbour | People who know about the sea |
      | The end of the pier | Penny machines, and the boy who mends them |
      | The station | Lost property |
      | The causeway | Being told to come away from there. The tide is out in the morning |
      | The lighthouse | Looking at |

      Before you start, each say one thing that your kid **meant to do this summer**, and has not.
