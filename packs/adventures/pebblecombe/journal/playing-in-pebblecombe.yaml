_id: pebbleGuide00000
name: Playing in Pebblecombe
folder: pebbleJournal000
pages:
  - name: A day with no plot
    markdown: |
      Pebblecombe is a small seaside town where everybody knows your grandmother. Its places change through the day, and each
      person in it wants something that a child could get them. That is enough for an evening.

      ### Three ways to begin
      - **Wander.** Press **Start adventure**, open the stage and ask where they go. Play whoever is there. The first want that
        makes a player sit up is the goal.
      - **Draw one** from @UUID[RollTable.tablePebbleIdeas]{Something to do}, or make a piece of @UUID[RollTable.tablePebbleTalk0]{the town's talk} true.
      - **Press Surprise me,** for a whole adventure to play or change.

      ### Making it up as you go
      1. **Put it somewhere else.** Whatever they need, a second person has it, and wants something that is at a third place.
      2. **Put a time on it.** Teatime is a good deadline. The library shuts in the evening, and the Gardens at six.
      3. **Send somebody.** If it goes quiet, @UUID[Actor.npcBarnabyPike00]{Barnaby} has been listening, or @UUID[Actor.npcTdeTuppence00]{Tuppence} wants to come. For a snag,
         give @UUID[RollTable.tableComplicate0]{a complication}. When the Hours run out, @UUID[RollTable.tableCallsHome00]{somebody calls}.

      | They want | Try |
      | --- | --- |
      | To plan, or sleep out | @UUID[Item.locDen0000000000]{The Den} |
      | Pocket money | Papers at @UUID[Item.locEverythingSho]{the shop}, washing up at @UUID[Item.locBellinis00000]{Bellini's}, slugs at @UUID[Item.locAllotments000]{the allotments}, singing at @UUID[Item.locBandstand0000]{the bandstand} |
      | To know what happened long ago | @UUID[Item.locPebblecombeLi]{The library}, or the newsreels at @UUID[Item.locDbyRegal00000]{the Regal} |
      | To know what happened last night | @UUID[Item.locHarbour000000]{The harbour}, or the whispering spot at @UUID[Item.locBandstand0000]{the bandstand} |
      | To keep watch | The tower of @UUID[Item.locDbyChurch0000]{St Elmo's}, or the telescope on @UUID[Item.locTdePier000000]{the pier} |
      | To build something | @UUID[Item.locDbyScrapyard0]{The scrapyard} |
      | A stranger | Off the train at @UUID[Item.locTdeStation000]{the station}, and staying at @UUID[Item.locGrandMarineHo]{the Grand Marine} |
      | Somebody who will just listen | @UUID[Actor.npcAdmiral000000]{The Admiral}, in @UUID[Item.locJubileeGarden]{Jubilee Gardens} |

      Nobody here is wicked, and no grown-up will solve anything. They are busy, they are sure that it is nothing, and they will
      be glad to hear about it afterwards.
