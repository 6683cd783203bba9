_id: tableFamilies000
name: Families
img: systems/idle-hours/assets/tables/families.svg
description: What you come home to.
results:
  - Seven people, one bathroom and a rota that nobody has ever seen obeyed.
  - Just the two of you, and a jigsaw that has been on the table since March.
  - A flat over the takeaway. Homework is done at table four.
  - A new baby has arrived, and you could keep a horse upstairs without anyone noticing.
  - Two houses, two toothbrushes, and the thing that you need is always at the other one.
  - Sent to relatives for the summer. They are kind, and they own nothing made after you were born.
  - A farm on the edge of town, where lying in means half past six.
  - >-
    Your third foster home. This one has put your drawing on the fridge, and you are trying not to get your hopes
    up.
  - Somebody works nights, so the whole house lives in whispers and socks.
  - Everybody is musical but you.
  - You arrived in this country last winter, and you do the talking at the bank.
  - A houseboat, three dogs and strong views on shoes.
  - Everything is in boxes. You are moving at the end of August, and you have not told the gang.
  - Four generations under one roof, and every one of them is in charge of you.
  - They run the funeral parlour and are the most cheerful people in town.
  - Your big brother has just left home. You have his room now, and you would rather have him.
  - There is a chart, with stars. You are on minus two.
  - A caravan behind the house that is going to be finished any year now.
  - Your family owns the sweet shop, and you can never be sure who your real friends are.
  - >-
    Grandad has moved in. Some days he thinks that you are his brother, and you get the best stories then.
