import {
  type ColumnDefinitionNode,
  DataTypeNode,
  PostgresDialect,
  type PostgresPool,
  PostgresQueryCompiler,
  RawNode,
} from "kysely";

/** Ids are compared and sorted by their bytes, whatever the database's locale. */
const COLUMN_TYPES: Record<string, string> = { text: 'text collate "C"', blob: "bytea" };

class Compiler extends PostgresQueryCompiler {
  protected override visitColumnDefinition(node: ColumnDefinitionNode): void {
    const type = DataTypeNode.is(node.dataType) && COLUMN_TYPES[node.dataType.dataType];
    super.visitColumnDefinition(type ? { ...node, dataType: RawNode.createWithSql(type) } : node);
  }
}

/** Lets the migrations and queries that SQLite takes run on PostgreSQL. Each query may go to another connection. */
export class PortableDialect extends PostgresDialect {
  constructor(query: (sql: string, parameters: readonly unknown[]) => Promise<unknown>) {
    super({ pool: { connect: async () => ({ query, release() {} }), async end() {} } as unknown as PostgresPool });
  }

  override createQueryCompiler() {
    return new Compiler();
  }
}
