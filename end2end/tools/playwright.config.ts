import config from "../playwright.config.ts";

export default { ...config, projects: undefined, testDir: ".", outputDir: "../test-results/tools", workers: 1 };
