// React Flow as its guide sets it up: its own nodes and edges, and nothing else on the page.
import { Background, ReactFlow, useEdgesState, useNodesState } from "@xyflow/react";
import "@xyflow/react/dist/style.css";
import { createRoot } from "react-dom/client";

const FIT = { padding: { x: "28px", y: "48px" }, maxZoom: 1 };

function Page({ graph }) {
  const [nodes, , onNodesChange] = useNodesState(graph.nodes);
  const [edges, , onEdgesChange] = useEdgesState(graph.edges);
  return (
    <div style={graph.size}>
      <ReactFlow
        {...{ nodes, edges, onNodesChange, onEdgesChange }}
        fitView
        fitViewOptions={FIT}
        minZoom={0.02}
        panOnScroll
      >
        <Background />
      </ReactFlow>
    </div>
  );
}

const graph = await (await fetch("graph.json")).json();
createRoot(document.getElementById("root")).render(<Page graph={graph} />);
