import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

const INDEX = join(import.meta.dirname, 'index.ts');

const isHidden = (node) =>
  ts.isBlock(node) ||
  (node.name && ts.isPrivateIdentifier(node.name)) ||
  node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.PrivateKeyword);

/** The names of the types that a declaration shows to its callers. */
function typeNamesIn(node) {
  if (isHidden(node)) return [];
  const names = [];
  if (ts.isTypeReferenceNode(node)) names.push(node.typeName);
  if (ts.isExpressionWithTypeArguments(node)) names.push(node.expression);
  ts.forEachChild(node, (child) => {
    // Under a written type, what a value is made from does not show.
    if (child !== node.initializer || !node.type) names.push(...typeNamesIn(child));
  });
  return names;
}

it('exports every type that an exported signature names', () => {
  const options = { allowImportingTsExtensions: true, noEmit: true, noLib: true, types: [] };
  const program = ts.createProgram([INDEX], options);
  const checker = program.getTypeChecker();
  const resolved = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exportsOf = (module) =>
    checker
      .getExportsOfModule(module)
      .map(resolved)
      .flatMap((symbol) =>
        symbol.flags & ts.SymbolFlags.ValueModule ? exportsOf(symbol) : symbol,
      );

  const exported = exportsOf(checker.getSymbolAtLocation(program.getSourceFile(INDEX)));
  const reached = new Set(exported);
  const missing = [];
  for (const { declarations = [] } of reached) {
    for (const name of declarations.flatMap(typeNamesIn)) {
      const found = checker.getSymbolAtLocation(name);
      const type = found && resolved(found);
      const file = type?.declarations?.[0].getSourceFile().fileName;
      if (!file || file.includes('/node_modules/') || reached.has(type)) continue;
      if (type.flags & ts.SymbolFlags.TypeParameter) continue;
      reached.add(type);
      missing.push(`${type.name} of ${relative(dirname(INDEX), file)}`);
    }
  }
  expect(exported.map(({ name }) => name)).toContain('playMatch');
  expect(missing, 'Add each to the public.ts of its area').toEqual([]);
});
