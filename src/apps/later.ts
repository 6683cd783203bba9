import * as adventure from "./forms/adventure";
import { create } from "./forms/creation";
import { advance, editPerk, epilogue, mature, review, takePerk } from "./forms/kid-growth";
import * as kid from "./forms/kid-play";
import * as money from "./forms/money";
import { planner } from "./forms/planner";
import { scene } from "./forms/scene";
import * as tests from "./forms/tests";
import { addLink, addRow, confirmRemoval, removeRow } from "./items/lists";
import { dropOnKid } from "./kid/drops";
import { loadSample, startPrepared } from "./welcome/samples";
import { makeKids, takeTour } from "./welcome/setting-up";
import { history } from "./windows/history";
import { plan } from "./windows/plan";
import { story } from "./windows/story";
import { lookAt, visit } from "./windows/visit";

const { addProject, ask, chore, effort, flashback, fortune, harm, protect, setWhere, startGroup, train, usePerk } = kid;

// prettier-ignore
export const PAGES = {
  ...adventure, ...money, ...tests,
  addProject, ask, chore, effort, flashback, fortune, harm, protect, setWhere, startGroup, train, usePerk,
  advance, editPerk, epilogue, mature, review, takePerk, create,
  planner, scene, history, plan, story, visit, addLink, confirmRemoval,
};

export const JOBS = { addRow, removeRow, dropOnKid, lookAt, loadSample, startPrepared, makeKids, takeTour };
