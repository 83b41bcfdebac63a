// The markup of a problem's parts.

const ask = (part) => html`<div id="ask-${part.label}" class="prose"><strong>(${part.label})</strong> ${raw(part.prompt)}
  <small>${part.instruction}</small></div>`;

const described = (part) => html`aria-labelledby="ask-${part.label}" aria-describedby="feedback-${part.label}"`;

// An iPhone's number pads have no %, / or minus, so only a count gets one.
const answerBox = (part) => html`<input id="answer-${part.label}" name="${part.label}" type="text" ${described(part)}
  inputmode="${part.isCount ? "numeric" : "text"}" enterkeyhint="go" autocapitalize="off" autocorrect="off" spellcheck="false">`;

const hintButton = (part, name = "Hint") =>
  part.hints.length > 0 && button(name, "hint", { style: "quiet help", subject: part.label, label: `${name} for (${part.label})` });

const option = (type, name, value, text) =>
  html`<label><input type="${type}" name="${name}" value="${value}"><span>${text}</span></label>`;

const help = (part) => html`<div class="feedback prose" id="feedback-${part.label}" tabindex="-1"></div>
  <div id="hints-${part.label}"></div>`;

function numberPart(part) {
  const label = `Answer undefined to (${part.label})`;
  return html`<div class="tools">${answerBox(part)}
    ${part.offersUndefined && button("undefined", "undefined", { style: "quiet", subject: part.label, label })}${hintButton(part)}</div>
    ${help(part)}`;
}

function choicePart(part) {
  const type = part.several ? "checkbox" : "radio";
  const options = part.options.map(([letter, text]) => option(type, part.label, letter, html`<strong>${letter}.</strong> ${raw(text)}`));
  return html`<div class="choices" role="${part.several ? "group" : "radiogroup"}" ${described(part)}>${options}</div>
    <div class="tools">${hintButton(part)}</div>${help(part)}`;
}

function writtenPart(part) {
  const subject = part.label;
  return html`<textarea name="${subject}" rows="${Math.max(part.lines, 3)}" ${described(part)}></textarea>
    <div class="tools">${button("Compare with a model answer", "compare", { style: "quiet help", subject })}${hintButton(part)}</div>
    <div class="model" id="model-${subject}" tabindex="-1" hidden><strong>A model answer.</strong> ${raw(part.model)}
      <fieldset class="choices"><legend>Tick each thing that your answer does</legend>
      ${part.checklist.map((item, index) => option("checkbox", `${subject}-met`, index + 1, raw(item)))}
      ${button("It does none of these", "noneMet", { subject })}</fieldset>
    </div>${help(part)}`;
}

const plotPart = (part) => html`${plotGrid(part)}<div class="tools">${hintButton(part)}</div>${help(part)}`;

const PART_MARKUP = { number: numberPart, text: numberPart, choice: choicePart, written: writtenPart, plot: plotPart };

function tableBlock(block, parts) {
  const cell = (part) => html`<label class="cell"><span>(${part.label})</span>${answerBox(part)}</label>`;
  const filled = (marker, label) => {
    const part = parts.find((each) => each.label === label);
    return part ? cell(part).text : `(${label})`;
  };
  return html`<div class="prose">${raw(block.prompt)} <small>${block.instruction}</small></div>
    ${raw(block.table.replace(/<slot name="([a-z]+)"><\/slot>/g, filled))}
    <div class="tools">${parts.map((part) => hintButton(part, `Hint (${part.label})`))}</div>
    ${parts.map((part) => html`<span id="ask-${part.label}" hidden>(${part.label}) ${raw(part.prompt)}</span>${help(part)}`)}`;
}

function blockMarkup(block, attempt) {
  const parts = block.labels.map((label) => attempt.part(label));
  const inside = block.table ? tableBlock(block, parts) : [ask(parts[0]), PART_MARKUP[parts[0].kind](parts[0])];
  return html`<div class="part">${inside}</div>`;
}
