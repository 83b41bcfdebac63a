-- What the layouts need and HTML cannot say: a tab, a formula in TeX, and the end of a section.
function Div(div)
  if div.classes:includes("next-paper") then
    return pandoc.RawBlock("openxml", "<w:p><w:pPr><w:sectPr></w:sectPr></w:pPr></w:p>")
  end
end

function Span(span)
  if span.classes:includes("tab") then
    return pandoc.RawInline("openxml", "<w:r><w:tab/></w:r>")
  elseif span.attributes.tex then
    return pandoc.Math(span.classes:includes("step") and "DisplayMath" or "InlineMath", span.attributes.tex)
  end
end
