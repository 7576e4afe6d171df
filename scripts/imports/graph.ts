// Reads which source file imports which.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";

export interface Import {
  /** A path from the root, or a package's name. */
  target: string;
  isPackage: boolean;
  typesOnly: boolean;
  /** Whether a page hands this module to the browser, in a script tag or as a worker. */
  toBrowser: boolean;
}

export type ImportGraph = Map<string, Import[]>;

const SOURCE = /\.(ts|tsx|js|mjs|astro)$/;

export function readImportGraph(root: string, folders: string[]): ImportGraph {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((path) => SOURCE.test(path))
      .map((path) => posix.join(folder, path.replaceAll("\\", "/"))),
  );
  return new Map(
    files.sort().map((file) => [file, importsOf(file, readFileSync(join(root, file), "utf8"))]),
  );
}

function importsOf(file: string, text: string): Import[] {
  if (!file.endsWith(".astro")) return importsInCode(file, text);
  const frontmatter = /^---(.*?)\n---/s.exec(text)?.[1] ?? "";
  const scripts = [...text.matchAll(/<script([^>]*)>(.*?)<\/script>/gs)].flatMap(
    ([, tag, code]) => {
      const src = /src="([^"]+)"/.exec(tag)?.[1];
      return importsInCode(file, src ? `import "${src}"` : code);
    },
  );
  return [
    ...importsInCode(file, frontmatter),
    ...scripts.map((found) => ({ ...found, toBrowser: true })),
  ];
}

function importsInCode(file: string, code: string): Import[] {
  const imports: Import[] = [];
  const add = (specifier: ts.Node | undefined, typesOnly = false, toBrowser = false): void => {
    if (!specifier || !ts.isStringLiteral(specifier)) return;
    const isPackage = !specifier.text.startsWith(".");
    const target = isPackage ? specifier.text : posix.join(posix.dirname(file), specifier.text);
    imports.push({ target, isPackage, typesOnly, toBrowser });
  };
  const visit = (node: ts.Node): void => {
    if (ts.isImportDeclaration(node)) {
      add(node.moduleSpecifier, node.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword);
    } else if (ts.isExportDeclaration(node)) {
      add(node.moduleSpecifier, node.isTypeOnly);
    } else if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      add(node.arguments[0]);
    } else if (isNew(node, "Worker") && isNew(node.arguments?.[0], "URL")) {
      add(node.arguments[0].arguments?.[0], false, true);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, code, ts.ScriptTarget.Latest));
  return imports;
}

function isNew(node: ts.Node | undefined, name: string): node is ts.NewExpression {
  if (!node || !ts.isNewExpression(node)) return false;
  return ts.isIdentifier(node.expression) && node.expression.text === name;
}
