/** A place in the form that the Day Stacks text uses, with each thing that its example has. */
export const PAWNSHOP = `THE THREE BRASS BALLS
Closed Highday; will extend 10-80 gp credit at 25% interest to people of Social Class 3 or less, better terms for their betters; keeps (2d6)x50 gp on hand.
Morning-Afternoon: Hob Tallow, pawnbroker, Skill 5, Stamina 8, Knives 1, Sleight Of Hand 3; a retired burglar; knows who fenced the bishop's spoons.
Afternoon: Roll on the Customer table. They are haggling with Hob.
Evening-Night: Closed; barred door (-3 lock-picking); a dog is loose on a d6, 1-3.
`;

export const TWO = `${PAWNSHOP}The Ferry Steps\nMeals 2 gp\nMorning, Evening: NPC Old Nan, ferrywoman; wants her oar back.\nNight: Fog.`;
