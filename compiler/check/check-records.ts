// Checks tables, with each of their cells, and messages.
import { byId, GAME, lookUp, type Project } from '../project/project.ts';
import { fieldsOfType, inOrder, recordType } from '../project/records.ts';
import { checkValue } from './check-value.ts';
import type { Reporter } from './problem.ts';

function checkFields(project: Project, id: string, name: string, report: Reporter): void {
  for (const [, port] of fieldsOfType(project, recordType(id)))
    checkValue(project, project.graphs[GAME], port, port.default, `${name}: the default of ${port.label}`, report);
}

export function checkRecords(project: Project, report: Reporter): void {
  for (const [id, { name }] of byId(project.settings.messages ?? {})) checkFields(project, id, name, report);
  for (const [id, { name, file, rows }] of byId(project.tables)) {
    const fields = fieldsOfType(project, recordType(id));
    checkFields(project, id, name, report.at(file));
    inOrder(rows).forEach(([, { set }], index) => {
      for (const [field, port] of fields) {
        const value = lookUp(set, field);
        if (value === undefined) continue;
        checkValue(project, project.graphs[GAME], port, value, `${name}, row ${index}: ${port.label}`, report.at(file));
      }
    });
  }
}
