// An item's sheet is opened seldom, so it loads these on demand.
export { dropOnItem } from "./drops";
export { askItem } from "./fields";
