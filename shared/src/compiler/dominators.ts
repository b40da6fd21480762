/** Which nodes every path from a root must pass (Cooper, Harvey and Kennedy's iterative method). */
export class Dominators<Node> {
  private readonly parents = new Map<Node, Node>();
  private readonly ranks: Map<Node, number>;

  /** `order` starts at the root, and each later node has a predecessor before it. */
  constructor(order: Node[], predecessors: (node: Node) => Node[]) {
    this.ranks = new Map(order.map((node, rank) => [node, rank]));
    const [root, ...rest] = order;
    if (root !== undefined) this.parents.set(root, root);
    for (let changed = true; changed; ) {
      changed = false;
      for (const node of rest) {
        const known = predecessors(node).filter((other) => this.parents.has(other));
        if (known.length === 0) continue;
        const parent = this.common(known);
        changed ||= this.parents.get(node) !== parent;
        this.parents.set(node, parent);
      }
    }
  }

  /** The last node that every path to this one passes. The root is its own. */
  immediate(node: Node): Node {
    return this.parents.get(node) ?? node;
  }

  /** The last node that every path to any of these passes, which may be one of them. */
  common(nodes: Node[]): Node {
    return nodes.reduce((first, second) => {
      let [left, right] = [first, second];
      while (left !== right) {
        if ((this.ranks.get(left) ?? 0) > (this.ranks.get(right) ?? 0)) left = this.immediate(left);
        else right = this.immediate(right);
      }
      return left;
    });
  }

  dominates(above: Node, below: Node): boolean {
    return this.common([above, below]) === above;
  }
}
