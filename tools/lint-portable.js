// A lint rule for simulation code: `**` is native `pow`, whose last bit differs between JavaScript engines.

/** @typedef {{ operator: string }} Operation */

export default {
  meta: { name: 'portable' },
  rules: {
    'no-power-operator': {
      /** @param {{ report: (problem: { node: Operation, message: string }) => void }} context */
      create(context) {
        /** @param {Operation} node */
        const check = (node) => {
          if (node.operator.startsWith('**')) context.report({ node, message: 'Use pow from runtime/maths.ts.' });
        };
        return { BinaryExpression: check, AssignmentExpression: check };
      },
    },
  },
};
