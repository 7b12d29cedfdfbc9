import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = new URL("../../dist/index.html", import.meta.url).href;

const maxBuffer = 2 ** 26;
/** `HANOI` may name a command that is built already. */
let command = process.env.HANOI;

/** The program that an environment variable names, or else the first of these on the path. */
export function program(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find(existsSync);
  if (!path) throw new Error(`install ${names[0]}, or set ${variable} to its path`);
  return path;
}

/** Builds the native command if need be, and gives its path. */
function nativeCommand() {
  const build = ["build", "--quiet", "--locked", "--bin", "hanoi", "--message-format=json"];
  const messages = execFileSync("cargo", build, { cwd: root, encoding: "utf8", maxBuffer });
  const paths = messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).executable);
  return paths.find(Boolean);
}

/** What the native command prints. Status 1 is an answer too: not solved, or no solution. */
export function printed(args, input = "") {
  command ??= nativeCommand();
  const ran = spawnSync(command, args.map(String), { input, encoding: "utf8", maxBuffer });
  if (ran.status !== 0 && ran.status !== 1) {
    throw new Error(`hanoi ${args.join(" ")}: ${ran.error ?? ran.stderr}`);
  }
  return ran.stdout;
}

/** What it prints for `--json`. */
export function hanoi(args, input) {
  return JSON.parse(printed([...args, "--json"], input));
}

/** The rows of `hanoi score`, for a file with no commas in its texts. */
export function scored(file) {
  const lines = printed(["score", file]).trim().split(/\r?\n/);
  const [columns, ...rows] = lines.map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(row.map((cell, at) => [columns[at], cell])));
}

/** What follows the `#` in the link that the command makes for a series of these puzzles. */
export function seriesLink(puzzles, ...options) {
  const folder = mkdtempSync(join(tmpdir(), "benares-"));
  try {
    const file = join(folder, "series.jsonl");
    writeFileSync(file, puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n"));
    return printed(["play", "--series", file, ...options, "--link"])
      .trim()
      .split("#")[1];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The textbook recursion, as `[disk, from, to]`. */
export function recursion(disks, from, to, spare) {
  if (disks === 0) return [];
  const [before, after] = [
    recursion(disks - 1, from, spare, to),
    recursion(disks - 1, spare, to, from),
  ];
  return [...before, [disks, from, to], ...after];
}

/** A static host for `dist`, on loopback. Its root is an empty page. */
export async function serveDist() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const body = await readFile(join(root, "dist", pathname)).catch(() => "<!doctype html>");
    response.setHeader("content-type", pathname.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}
