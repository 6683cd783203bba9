/** A location that has something of everything. */
export const SHOP = {
  type: "location",
  name: "Pike's Pantry",
  system: {
    description: "A shop with rooms above it.",
    entries: [
      { id: "till", amountName: "In the till", amount: "2d6 x 10" },
      { id: "cat", text: "The cat is in.", chance: 3 },
    ],
    eatery: { on: true, price: 2 },
    lodging: { on: true, price: 3 },
    lender: { on: true, tiers: [{ upToClass: 8, min: 1, max: 50, interest: 10 }] },
  },
};
