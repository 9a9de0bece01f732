import { library } from "../../tsup.base.js";

export default library({
  index: "src/index.ts",
  text: "src/text/index.ts",
  cafe: "src/cafe/index.ts",
  "cafe/text": "src/cafe/text/index.ts",
});
