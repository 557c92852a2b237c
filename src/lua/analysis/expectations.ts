import type { Call, Expression, FunctionBody, Identifier, Name, Node } from '../syntax/tree';
import type { Analysis } from './analysis';
import { isGlobal, keyOf, placeIn, targetOf } from './source-file';
import { fieldOf, type FunctionType, type Parameter, type Type } from './types';

/** A call of a known function. */
export interface Invocation {
  type: FunctionType;
  /** What the written arguments go to, in order. */
  parameters: Parameter[];
}

const SELF: Parameter = { name: 'self', optional: false, type: () => undefined };

/** Works out what a value is meant to be by following it to where it is used. */
export class Expectations {
  private readonly values = new Map<Node, Type | undefined>();
  private readonly variables = new Map<unknown, Type | undefined>();
  private readonly results = new Map<FunctionBody, Type | undefined>();

  constructor(private readonly analysis: Analysis) {}

  of(node: Expression): Type | undefined {
    return this.analysis.project.remember(this.values, node, () => this.follow(node));
  }

  invocationOf({ callee }: Call): Invocation | undefined {
    const type = this.analysis.typeOf(callee);
    if (type?.kind !== 'function') return undefined;
    const all = type.method ? [SELF, ...type.parameters] : type.parameters;
    return { type, parameters: callee.kind === 'member' && callee.method ? all.slice(1) : all };
  }

  private follow(node: Expression): Type | undefined {
    const { analysis } = this;
    const parent = node.parent!;
    switch (parent.kind) {
      case 'parenthesised':
        return this.of(parent);
      case 'binary':
        if (parent.operator === 'or' || (parent.operator === 'and' && parent.right === node))
          return this.of(parent);
        if (parent.operator !== '==' && parent.operator !== '~=') return undefined;
        return node.kind === 'string'
          ? analysis.typeOf(parent.left === node ? parent.right : parent.left)
          : undefined;
      case 'call': {
        const parameter = this.invocationOf(parent)?.parameters[placeIn(parent.arguments, node)];
        return parameter?.written === undefined ? undefined : parameter.type();
      }
      case 'return': {
        const body = analysis.declarations.functionAround(parent);
        return body && parent.values[0] === node ? this.resultOf(body) : undefined;
      }
      case 'field': {
        const table = parent.value === node ? this.of(parent.parent as Expression) : undefined;
        const key = keyOf(parent);
        if (key !== undefined) return fieldOf(table, key)?.type();
        return table?.kind === 'table' ? table.element?.() : undefined;
      }
      default: {
        const target = targetOf(node);
        return target?.kind === 'name' || target?.kind === 'identifier' ? this.heldIn(target) : undefined;
      }
    }
  }

  private heldIn(word: Name | Identifier): Type | undefined {
    const { analysis } = this;
    return analysis.project.remember(
      this.variables,
      isGlobal(word as Node) ? word.name : word.variable,
      () => {
        const binding = analysis.bindingOf(word);
        if (binding?.written !== undefined) return binding.type();
        return this.firstOf(
          analysis.mentionsOf(word).filter((mention): mention is Name => mention.kind === 'name'),
        );
      },
    );
  }

  private resultOf(body: FunctionBody): Type | undefined {
    const { declarations, project } = this.analysis;
    return project.remember(this.results, body, () => {
      const [documented] = (declarations.entryPointOf(body) ?? declarations.functionOf(body)).results;
      return documented?.type() ?? this.firstOf(declarations.callsTo(body));
    });
  }

  private firstOf(uses: Expression[]): Type | undefined {
    for (const use of uses) {
      const type = this.of(use);
      if (type) return type;
    }
    return undefined;
  }
}
