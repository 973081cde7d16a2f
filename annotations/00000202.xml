<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>geçerseniz</Text><BeginOffset>63</BeginOffset><EndOffset>73</EndOffset></Span></Conn>
    <Arg1><Span><Text>burnunuza ekşi, biberli bir koku gelir</Text><BeginOffset>74</BeginOffset><EndOffset>112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağustosun son haftasında Uşak'ın köylerinden geçerseniz</Text><BeginOffset>18</BeginOffset><EndOffset>73</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ağustosun son haftasında Uşak'ın köylerinden geçerseniz burnunuza ekşi, biberli bir koku gelir</Text><BeginOffset>18</BeginOffset><EndOffset>112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kokunun kaynağını bulmak için başınızı kaldırmanız yeter</Text><BeginOffset>114</BeginOffset><EndOffset>170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>139</BeginOffset><EndOffset>143</EndOffset></Span></Conn>
    <Arg1><Span><Text>başınızı kaldırmanız yeter</Text><BeginOffset>144</BeginOffset><EndOffset>170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kokunun kaynağını bulmak</Text><BeginOffset>114</BeginOffset><EndOffset>138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kokunun kaynağını bulmak için başınızı kaldırmanız yeter</Text><BeginOffset>114</BeginOffset><EndOffset>170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün damlara beyaz çarşaflar serilmiş, çarşafların üstüne de turuncu hamur parçaları dizilmiştir</Text><BeginOffset>172</BeginOffset><EndOffset>269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>231</BeginOffset><EndOffset>233</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün damlara beyaz çarşaflar serilmiş</Text><BeginOffset>172</BeginOffset><EndOffset>210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çarşafların üstüne</Text><BeginOffset>212</BeginOffset><EndOffset>230</EndOffset></Span><Span><Text>turuncu hamur parçaları dizilmiştir</Text><BeginOffset>234</BeginOffset><EndOffset>269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Bütün damlara beyaz çarşaflar serilmiş, çarşafların üstüne de turuncu hamur parçaları dizilmiştir</Text><BeginOffset>172</BeginOffset><EndOffset>269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarhana mevsimidir bu</Text><BeginOffset>271</BeginOffset><EndOffset>292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tarhana mevsimidir bu</Text><BeginOffset>271</BeginOffset><EndOffset>292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizi avlusunda karşılayan Nezahat Hanım yetmiş dört yaşında</Text><BeginOffset>294</BeginOffset><EndOffset>353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bizi avlusunda karşılayan Nezahat Hanım yetmiş dört yaşında</Text><BeginOffset>294</BeginOffset><EndOffset>353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu eve gelin geleli tek bir yazı bile tarhanasız geçirmemiş</Text><BeginOffset>355</BeginOffset><EndOffset>414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>geleli</Text><BeginOffset>368</BeginOffset><EndOffset>374</EndOffset></Span></Conn>
    <Arg1><Span><Text>tek bir yazı bile tarhanasız geçirmemiş</Text><BeginOffset>375</BeginOffset><EndOffset>414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu eve gelin geleli</Text><BeginOffset>355</BeginOffset><EndOffset>374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu eve gelin geleli tek bir yazı bile tarhanasız geçirmemiş</Text><BeginOffset>355</BeginOffset><EndOffset>414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarif sorulunca gülüyor</Text><BeginOffset>416</BeginOffset><EndOffset>439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sorulunca</Text><BeginOffset>422</BeginOffset><EndOffset>431</EndOffset></Span></Conn>
    <Arg1><Span><Text>gülüyor</Text><BeginOffset>432</BeginOffset><EndOffset>439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarif sorulunca</Text><BeginOffset>416</BeginOffset><EndOffset>431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>441</BeginOffset><EndOffset>445</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tarif sorulunca gülüyor</Text><BeginOffset>416</BeginOffset><EndOffset>439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mutfağında ne terazi var ne de ölçü kabı bulunuyor</Text><BeginOffset>446</BeginOffset><EndOffset>496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>457</BeginOffset><EndOffset>459</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>471</BeginOffset><EndOffset>476</EndOffset></Span></Conn>
    <Arg1><Span><Text>zira mutfağında</Text><BeginOffset>441</BeginOffset><EndOffset>456</EndOffset></Span><Span><Text>terazi var</Text><BeginOffset>460</BeginOffset><EndOffset>470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölçü kabı bulunuyor</Text><BeginOffset>477</BeginOffset><EndOffset>496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>zira mutfağında ne terazi var ne de ölçü kabı bulunuyor</Text><BeginOffset>441</BeginOffset><EndOffset>496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biberi, soğanı ve domatesi kıyıp yoğurtla karıştırıyor, ardından "aldığı kadar" un ekliyor</Text><BeginOffset>498</BeginOffset><EndOffset>588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kıyıp</Text><BeginOffset>525</BeginOffset><EndOffset>530</EndOffset></Span></Conn>
    <Arg1><Span><Text>yoğurtla karıştırıyor</Text><BeginOffset>531</BeginOffset><EndOffset>552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biberi, soğanı ve domatesi kıyıp</Text><BeginOffset>498</BeginOffset><EndOffset>530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>554</BeginOffset><EndOffset>562</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biberi, soğanı ve domatesi kıyıp yoğurtla karıştırıyor</Text><BeginOffset>498</BeginOffset><EndOffset>552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aldığı kadar" un ekliyor</Text><BeginOffset>564</BeginOffset><EndOffset>588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>ardından "aldığı kadar" un ekliyor</Text><BeginOffset>554</BeginOffset><EndOffset>588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hamur, üstü örtülü bir teknede üç hafta bekliyor</Text><BeginOffset>590</BeginOffset><EndOffset>638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>640</BeginOffset><EndOffset>646</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hamur, üstü örtülü bir teknede üç hafta bekliyor</Text><BeginOffset>590</BeginOffset><EndOffset>638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beklemek sözü sizi yanıltmasın</Text><BeginOffset>647</BeginOffset><EndOffset>677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yalnız beklemek sözü sizi yanıltmasın</Text><BeginOffset>640</BeginOffset><EndOffset>677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Taşmasın diye her sabah yeniden yoğrulması gerekiyor</Text><BeginOffset>679</BeginOffset><EndOffset>731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>688</BeginOffset><EndOffset>692</EndOffset></Span></Conn>
    <Arg1><Span><Text>her sabah yeniden yoğrulması gerekiyor</Text><BeginOffset>693</BeginOffset><EndOffset>731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Taşmasın</Text><BeginOffset>679</BeginOffset><EndOffset>687</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Taşmasın diye her sabah yeniden yoğrulması gerekiyor</Text><BeginOffset>679</BeginOffset><EndOffset>731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bebek gibidir," diyor Nezahat Hanım, "bırakıp düğüne bile gidemezsin</Text><BeginOffset>734</BeginOffset><EndOffset>802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bebek gibidir," diyor Nezahat Hanım, "bırakıp düğüne bile gidemezsin</Text><BeginOffset>734</BeginOffset><EndOffset>802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teknede olup biten, aslında küçük bir kimya dersi</Text><BeginOffset>805</BeginOffset><EndOffset>854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Teknede olup biten, aslında küçük bir kimya dersi</Text><BeginOffset>805</BeginOffset><EndOffset>854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yoğurttaki bakteriler undaki şekeri tüketerek asit üretiyor</Text><BeginOffset>856</BeginOffset><EndOffset>915</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tüketerek</Text><BeginOffset>892</BeginOffset><EndOffset>901</EndOffset></Span></Conn>
    <Arg1><Span><Text>asit üretiyor</Text><BeginOffset>902</BeginOffset><EndOffset>915</EndOffset></Span></Arg1>
    <Arg2><Span><Text>undaki şekeri tüketerek</Text><BeginOffset>878</BeginOffset><EndOffset>901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yoğurttaki bakteriler undaki şekeri tüketerek asit üretiyor</Text><BeginOffset>856</BeginOffset><EndOffset>915</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asit arttıkça yiyeceği bozan mikroplar barınamaz oluyor</Text><BeginOffset>917</BeginOffset><EndOffset>972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>arttıkça</Text><BeginOffset>922</BeginOffset><EndOffset>930</EndOffset></Span></Conn>
    <Arg1><Span><Text>yiyeceği bozan mikroplar barınamaz oluyor</Text><BeginOffset>931</BeginOffset><EndOffset>972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asit arttıkça</Text><BeginOffset>917</BeginOffset><EndOffset>930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>990</BeginOffset><EndOffset>992</EndOffset></Span></Conn>
    <Arg1><Span><Text>Asit arttıkça yiyeceği bozan mikroplar barınamaz oluyor</Text><BeginOffset>917</BeginOffset><EndOffset>972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geri kalan suyu</Text><BeginOffset>974</BeginOffset><EndOffset>989</EndOffset></Span><Span><Text>güneş alıyor</Text><BeginOffset>993</BeginOffset><EndOffset>1005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylelikle</Text><BeginOffset>1007</BeginOffset><EndOffset>1017</EndOffset></Span></Conn>
    <Arg1><Span><Text>Asit arttıkça yiyeceği bozan mikroplar barınamaz oluyor. Geri kalan suyu da güneş alıyor</Text><BeginOffset>917</BeginOffset><EndOffset>1005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazın iki günde çürüyecek sebze, bez bir torbanın içinde bahara dek dayanıyor</Text><BeginOffset>1018</BeginOffset><EndOffset>1095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Böylelikle yazın iki günde çürüyecek sebze, bez bir torbanın içinde bahara dek dayanıyor</Text><BeginOffset>1007</BeginOffset><EndOffset>1095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köylüler bunu, bakterinin adını bile duymaksızın yüzyıllarca uygulamış</Text><BeginOffset>1097</BeginOffset><EndOffset>1167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>duymaksızın</Text><BeginOffset>1134</BeginOffset><EndOffset>1145</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzyıllarca uygulamış</Text><BeginOffset>1146</BeginOffset><EndOffset>1167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu, bakterinin adını bile duymaksızın</Text><BeginOffset>1106</BeginOffset><EndOffset>1145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Köylüler bunu, bakterinin adını bile duymaksızın yüzyıllarca uygulamış</Text><BeginOffset>1097</BeginOffset><EndOffset>1167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adı her yerde aynı olmakla birlikte tarhananın kendisi ilden ile değişir</Text><BeginOffset>1169</BeginOffset><EndOffset>1241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>birlikte</Text><BeginOffset>1196</BeginOffset><EndOffset>1204</EndOffset></Span></Conn>
    <Arg1><Span><Text>tarhananın kendisi ilden ile değişir</Text><BeginOffset>1205</BeginOffset><EndOffset>1241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adı her yerde aynı olmakla</Text><BeginOffset>1169</BeginOffset><EndOffset>1195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>tarhananın kendisi ilden ile değişir</Text><BeginOffset>1205</BeginOffset><EndOffset>1241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ege'de un gibi elenirken Maraş'ta ince yapraklar halinde kurutulur ve çerez niyetine yenir</Text><BeginOffset>1243</BeginOffset><EndOffset>1333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>elenirken</Text><BeginOffset>1258</BeginOffset><EndOffset>1267</EndOffset></Span></Conn>
    <Arg1><Span><Text>Maraş'ta ince yapraklar halinde kurutulur ve çerez niyetine yenir</Text><BeginOffset>1268</BeginOffset><EndOffset>1333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ege'de un gibi elenirken</Text><BeginOffset>1243</BeginOffset><EndOffset>1267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1310</BeginOffset><EndOffset>1312</EndOffset></Span></Conn>
    <Arg1><Span><Text>Maraş'ta ince yapraklar halinde kurutulur</Text><BeginOffset>1268</BeginOffset><EndOffset>1309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çerez niyetine yenir</Text><BeginOffset>1313</BeginOffset><EndOffset>1333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ege'de un gibi elenirken Maraş'ta ince yapraklar halinde kurutulur ve çerez niyetine yenir</Text><BeginOffset>1243</BeginOffset><EndOffset>1333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bolu taraflarında içine kızılcık girer</Text><BeginOffset>1335</BeginOffset><EndOffset>1373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Keza</Text><BeginOffset>1375</BeginOffset><EndOffset>1379</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bolu taraflarında içine kızılcık girer</Text><BeginOffset>1335</BeginOffset><EndOffset>1373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kastamonu'da da hiç kurutulmayan, dereotlu bir çeşidi yapılır</Text><BeginOffset>1380</BeginOffset><EndOffset>1441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ege'de un gibi elenirken Maraş'ta ince yapraklar halinde kurutulur ve çerez niyetine yenir. Bolu taraflarında içine kızılcık girer. Keza Kastamonu'da da hiç kurutulmayan, dereotlu bir çeşidi yapılır</Text><BeginOffset>1243</BeginOffset><EndOffset>1441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangisinin en iyisi olduğunu sormamanızı öneririz, yoksa sofradan gece yarısından önce kalkamazsınız</Text><BeginOffset>1443</BeginOffset><EndOffset>1543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>1494</BeginOffset><EndOffset>1499</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hangisinin en iyisi olduğunu sormamanızı öneririz</Text><BeginOffset>1443</BeginOffset><EndOffset>1492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sofradan gece yarısından önce kalkamazsınız</Text><BeginOffset>1500</BeginOffset><EndOffset>1543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hangisinin en iyisi olduğunu sormamanızı öneririz, yoksa sofradan gece yarısından önce kalkamazsınız</Text><BeginOffset>1443</BeginOffset><EndOffset>1543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kelimenin kökeni konusunda halkın anlattığıyla sözlüklerin yazdığı birbirini tutmuyor</Text><BeginOffset>1545</BeginOffset><EndOffset>1630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kelimenin kökeni konusunda halkın anlattığıyla sözlüklerin yazdığı birbirini tutmuyor</Text><BeginOffset>1545</BeginOffset><EndOffset>1630</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köy kahvesinde dinleyeceğiniz hikâyede, kılık değiştirmiş bir padişaha yoksul bir evde sunulan "dar hane" çorbası var. Dilciler bu tatlı yakıştırmaya pek yüz vermiyor, sözcüğü Farsçaya bağlıyor</Text><BeginOffset>1632</BeginOffset><EndOffset>1825</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Köy kahvesinde dinleyeceğiniz hikâyede, kılık değiştirmiş bir padişaha yoksul bir evde sunulan "dar hane" çorbası var</Text><BeginOffset>1632</BeginOffset><EndOffset>1749</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dilciler bu tatlı yakıştırmaya pek yüz vermiyor, sözcüğü Farsçaya bağlıyor</Text><BeginOffset>1751</BeginOffset><EndOffset>1825</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Dilciler bu tatlı yakıştırmaya pek yüz vermiyor</Text><BeginOffset>1751</BeginOffset><EndOffset>1798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sözcüğü Farsçaya bağlıyor</Text><BeginOffset>1800</BeginOffset><EndOffset>1825</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>sözcüğü Farsçaya bağlıyor</Text><BeginOffset>1800</BeginOffset><EndOffset>1825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benzer adlarla anılan kuru çorbalıklara Balkanlar'dan İran yaylalarına kadar çok geniş bir coğrafyada rastlanıyor</Text><BeginOffset>1827</BeginOffset><EndOffset>1940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bu yaygınlığın nedeni</Text><BeginOffset>1942</BeginOffset><EndOffset>1963</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benzer adlarla anılan kuru çorbalıklara Balkanlar'dan İran yaylalarına kadar çok geniş bir coğrafyada rastlanıyor</Text><BeginOffset>1827</BeginOffset><EndOffset>1940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tarhananın tam bir yol yemeği olması</Text><BeginOffset>1965</BeginOffset><EndOffset>2001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu yaygınlığın nedeni, tarhananın tam bir yol yemeği olması</Text><BeginOffset>1942</BeginOffset><EndOffset>2001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Heybede yer tutmayan iki avuç toz, dağ başındaki bir çobanın üç öğününü karşılıyor</Text><BeginOffset>2003</BeginOffset><EndOffset>2085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Heybede yer tutmayan iki avuç toz, dağ başındaki bir çobanın üç öğününü karşılıyor</Text><BeginOffset>2003</BeginOffset><EndOffset>2085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uşak'ta bugün bile askere, gurbete ya da üniversiteye giden her çocuğun bavulunda, çamaşırların arasına sıkıştırılmış bir torba bulunuyor</Text><BeginOffset>2087</BeginOffset><EndOffset>2224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2255</BeginOffset><EndOffset>2257</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uşak'ta bugün bile askere, gurbete ya da üniversiteye giden her çocuğun bavulunda, çamaşırların arasına sıkıştırılmış bir torba bulunuyor</Text><BeginOffset>2087</BeginOffset><EndOffset>2224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Loğusaya götürülen ilk yemek</Text><BeginOffset>2226</BeginOffset><EndOffset>2254</EndOffset></Span><Span><Text>o</Text><BeginOffset>2258</BeginOffset><EndOffset>2259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Uşak'ta bugün bile askere, gurbete ya da üniversiteye giden her çocuğun bavulunda, çamaşırların arasına sıkıştırılmış bir torba bulunuyor. Loğusaya götürülen ilk yemek de o</Text><BeginOffset>2087</BeginOffset><EndOffset>2259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çorba, yöre insanına beşikten mezara eşlik ediyor</Text><BeginOffset>2261</BeginOffset><EndOffset>2313</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu çorba, yöre insanına beşikten mezara eşlik ediyor</Text><BeginOffset>2261</BeginOffset><EndOffset>2313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlıların gözünde tarhanasız bir kiler, bacasız bir evden farksız</Text><BeginOffset>2315</BeginOffset><EndOffset>2381</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne var ki</Text><BeginOffset>2383</BeginOffset><EndOffset>2392</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaşlıların gözünde tarhanasız bir kiler, bacasız bir evden farksız</Text><BeginOffset>2315</BeginOffset><EndOffset>2381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>damlardaki çarşaflar her yıl biraz daha seyreliyor</Text><BeginOffset>2393</BeginOffset><EndOffset>2443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ne var ki damlardaki çarşaflar her yıl biraz daha seyreliyor</Text><BeginOffset>2383</BeginOffset><EndOffset>2443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gençler kente göçtüğünden tekne başına geçecek kol kalmamış</Text><BeginOffset>2445</BeginOffset><EndOffset>2504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>göçtüğünden</Text><BeginOffset>2459</BeginOffset><EndOffset>2470</EndOffset></Span></Conn>
    <Arg1><Span><Text>tekne başına geçecek kol kalmamış</Text><BeginOffset>2471</BeginOffset><EndOffset>2504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gençler kente göçtüğünden</Text><BeginOffset>2445</BeginOffset><EndOffset>2470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2520</BeginOffset><EndOffset>2523</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gençler kente göçtüğünden tekne başına geçecek kol kalmamış</Text><BeginOffset>2445</BeginOffset><EndOffset>2504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Apartmanlarda</Text><BeginOffset>2506</BeginOffset><EndOffset>2519</EndOffset></Span><Span><Text>kokuya komşular itiraz ediyor</Text><BeginOffset>2524</BeginOffset><EndOffset>2553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ne var ki damlardaki çarşaflar her yıl biraz daha seyreliyor. Gençler kente göçtüğünden tekne başına geçecek kol kalmamış. Apartmanlarda ise kokuya komşular itiraz ediyor</Text><BeginOffset>2383</BeginOffset><EndOffset>2553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köyün kadınları, bu gidişi durdurmak amacıyla beş yıl önce bir kooperatif kurmuş</Text><BeginOffset>2555</BeginOffset><EndOffset>2635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>2592</BeginOffset><EndOffset>2600</EndOffset></Span></Conn>
    <Arg1><Span><Text>beş yıl önce bir kooperatif kurmuş</Text><BeginOffset>2601</BeginOffset><EndOffset>2635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu gidişi durdurmak</Text><BeginOffset>2572</BeginOffset><EndOffset>2591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Köyün kadınları, bu gidişi durdurmak amacıyla beş yıl önce bir kooperatif kurmuş</Text><BeginOffset>2555</BeginOffset><EndOffset>2635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapanan ilkokulu kiralayıp sınıfları kurutma odasına çevirmişler</Text><BeginOffset>2637</BeginOffset><EndOffset>2701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kiralayıp</Text><BeginOffset>2654</BeginOffset><EndOffset>2663</EndOffset></Span></Conn>
    <Arg1><Span><Text>sınıfları kurutma odasına çevirmişler</Text><BeginOffset>2664</BeginOffset><EndOffset>2701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapanan ilkokulu kiralayıp</Text><BeginOffset>2637</BeginOffset><EndOffset>2663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kapanan ilkokulu kiralayıp sınıfları kurutma odasına çevirmişler</Text><BeginOffset>2637</BeginOffset><EndOffset>2701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yıl dört yüz kilo satabilmişler; geçen yılki satış ise dokuz ton</Text><BeginOffset>2703</BeginOffset><EndOffset>2771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2758</BeginOffset><EndOffset>2761</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk yıl dört yüz kilo satabilmişler</Text><BeginOffset>2703</BeginOffset><EndOffset>2738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçen yılki satış</Text><BeginOffset>2740</BeginOffset><EndOffset>2757</EndOffset></Span><Span><Text>dokuz ton</Text><BeginOffset>2762</BeginOffset><EndOffset>2771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>2773</BeginOffset><EndOffset>2780</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçen yılki satış ise dokuz ton</Text><BeginOffset>2740</BeginOffset><EndOffset>2771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siparişlerin çoğu, bir zamanlar bu çorbaya burun kıvıran torunlardan geliyormuş</Text><BeginOffset>2781</BeginOffset><EndOffset>2860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üstelik siparişlerin çoğu, bir zamanlar bu çorbaya burun kıvıran torunlardan geliyormuş</Text><BeginOffset>2773</BeginOffset><EndOffset>2860</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kooperatifin hesaplarını tutan Gülay Hanım, işi hızlandırmak için bir ara elektrikli fırın denediklerini anlatıyor</Text><BeginOffset>2862</BeginOffset><EndOffset>2976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2923</BeginOffset><EndOffset>2927</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir ara elektrikli fırın denediklerini anlatıyor</Text><BeginOffset>2928</BeginOffset><EndOffset>2976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işi hızlandırmak</Text><BeginOffset>2906</BeginOffset><EndOffset>2922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Kooperatifin hesaplarını tutan Gülay Hanım, işi hızlandırmak için bir ara elektrikli fırın denediklerini anlatıyor</Text><BeginOffset>2862</BeginOffset><EndOffset>2976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hamur bir gecede kurumuş ama rengi kararmış, tadı da yavanlaşmış</Text><BeginOffset>2978</BeginOffset><EndOffset>3042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3003</BeginOffset><EndOffset>3006</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hamur bir gecede kurumuş</Text><BeginOffset>2978</BeginOffset><EndOffset>3002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rengi kararmış, tadı da yavanlaşmış</Text><BeginOffset>3007</BeginOffset><EndOffset>3042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3028</BeginOffset><EndOffset>3030</EndOffset></Span></Conn>
    <Arg1><Span><Text>ama rengi kararmış</Text><BeginOffset>3003</BeginOffset><EndOffset>3021</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tadı</Text><BeginOffset>3023</BeginOffset><EndOffset>3027</EndOffset></Span><Span><Text>yavanlaşmış</Text><BeginOffset>3031</BeginOffset><EndOffset>3042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun üzerine</Text><BeginOffset>3044</BeginOffset><EndOffset>3057</EndOffset></Span></Conn>
    <Arg1><Span><Text>ama rengi kararmış, tadı da yavanlaşmış</Text><BeginOffset>3003</BeginOffset><EndOffset>3042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fırını satıp parasıyla çarşaf almışlar</Text><BeginOffset>3058</BeginOffset><EndOffset>3096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>satıp</Text><BeginOffset>3065</BeginOffset><EndOffset>3070</EndOffset></Span></Conn>
    <Arg1><Span><Text>parasıyla çarşaf almışlar</Text><BeginOffset>3071</BeginOffset><EndOffset>3096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun üzerine fırını satıp</Text><BeginOffset>3044</BeginOffset><EndOffset>3070</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bunun üzerine fırını satıp parasıyla çarşaf almışlar</Text><BeginOffset>3044</BeginOffset><EndOffset>3096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötüsünü çok satmaktansa iyisini az satarız," diyor</Text><BeginOffset>3099</BeginOffset><EndOffset>3150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>satmaktansa</Text><BeginOffset>3112</BeginOffset><EndOffset>3123</EndOffset></Span></Conn>
    <Arg1><Span><Text>iyisini az satarız</Text><BeginOffset>3124</BeginOffset><EndOffset>3142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötüsünü çok satmaktansa</Text><BeginOffset>3099</BeginOffset><EndOffset>3123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kötüsünü çok satmaktansa iyisini az satarız," diyor</Text><BeginOffset>3099</BeginOffset><EndOffset>3150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kooperatifin kazancı köyün gündelik hayatını da değiştirmiş</Text><BeginOffset>3152</BeginOffset><EndOffset>3211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Kooperatifin kazancı köyün gündelik hayatını da değiştirmiş</Text><BeginOffset>3152</BeginOffset><EndOffset>3211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi iki ortağın çoğu, ömründe ilk kez kendi adına bir banka hesabı açtırmış</Text><BeginOffset>3213</BeginOffset><EndOffset>3290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Yirmi iki ortağın çoğu, ömründe ilk kez kendi adına bir banka hesabı açtırmış</Text><BeginOffset>3213</BeginOffset><EndOffset>3290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçlerinden biri ilk parasıyla ehliyet almış</Text><BeginOffset>3292</BeginOffset><EndOffset>3335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>hem de</Text><BeginOffset>3337</BeginOffset><EndOffset>3343</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçlerinden biri ilk parasıyla ehliyet almış</Text><BeginOffset>3292</BeginOffset><EndOffset>3335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elli sekiz yaşında almış</Text><BeginOffset>3344</BeginOffset><EndOffset>3368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçlerinden biri ilk parasıyla ehliyet almış, hem de elli sekiz yaşında almış</Text><BeginOffset>3292</BeginOffset><EndOffset>3368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kolileri ilçedeki kargo şubesine şimdi o taşıyor</Text><BeginOffset>3370</BeginOffset><EndOffset>3418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kolileri ilçedeki kargo şubesine şimdi o taşıyor</Text><BeginOffset>3370</BeginOffset><EndOffset>3418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evde pişirecekler için bir not düşelim</Text><BeginOffset>3420</BeginOffset><EndOffset>3458</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Evde pişirecekler için bir not düşelim</Text><BeginOffset>3420</BeginOffset><EndOffset>3458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarhanayı sıcak suya atarsanız topaklanır</Text><BeginOffset>3460</BeginOffset><EndOffset>3501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>atarsanız</Text><BeginOffset>3481</BeginOffset><EndOffset>3490</EndOffset></Span></Conn>
    <Arg1><Span><Text>topaklanır</Text><BeginOffset>3491</BeginOffset><EndOffset>3501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarhanayı sıcak suya atarsanız</Text><BeginOffset>3460</BeginOffset><EndOffset>3490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Tarhanayı sıcak suya atarsanız topaklanır</Text><BeginOffset>3460</BeginOffset><EndOffset>3501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce soğuk suda yarım saat ıslatın, sonra kaynayana kadar karıştırın</Text><BeginOffset>3503</BeginOffset><EndOffset>3571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3539</BeginOffset><EndOffset>3544</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce soğuk suda yarım saat ıslatın</Text><BeginOffset>3503</BeginOffset><EndOffset>3537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaynayana kadar karıştırın</Text><BeginOffset>3545</BeginOffset><EndOffset>3571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>3555</BeginOffset><EndOffset>3560</EndOffset></Span></Conn>
    <Arg1><Span><Text>karıştırın</Text><BeginOffset>3561</BeginOffset><EndOffset>3571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonra kaynayana</Text><BeginOffset>3539</BeginOffset><EndOffset>3554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Önce soğuk suda yarım saat ıslatın, sonra kaynayana kadar karıştırın</Text><BeginOffset>3503</BeginOffset><EndOffset>3571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nezahat Hanım ocaktan alır almaz üstüne kızgın tereyağı gezdiriyor</Text><BeginOffset>3573</BeginOffset><EndOffset>3639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>alır almaz</Text><BeginOffset>3595</BeginOffset><EndOffset>3605</EndOffset></Span></Conn>
    <Arg1><Span><Text>üstüne kızgın tereyağı gezdiriyor</Text><BeginOffset>3606</BeginOffset><EndOffset>3639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ocaktan alır almaz</Text><BeginOffset>3587</BeginOffset><EndOffset>3605</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Nezahat Hanım ocaktan alır almaz üstüne kızgın tereyağı gezdiriyor</Text><BeginOffset>3573</BeginOffset><EndOffset>3639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz o gün gölgede otuz sekiz derece olduğu halde ikişer kâse içtik</Text><BeginOffset>3641</BeginOffset><EndOffset>3707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>3684</BeginOffset><EndOffset>3689</EndOffset></Span></Conn>
    <Arg1><Span><Text>ikişer kâse içtik</Text><BeginOffset>3690</BeginOffset><EndOffset>3707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o gün gölgede otuz sekiz derece olduğu</Text><BeginOffset>3645</BeginOffset><EndOffset>3683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Biz o gün gölgede otuz sekiz derece olduğu halde ikişer kâse içtik</Text><BeginOffset>3641</BeginOffset><EndOffset>3707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ayrılırken elimize birer torba tutuşturdu ve ilk kar yağmadan açmayacağımıza dair söz aldı</Text><BeginOffset>3709</BeginOffset><EndOffset>3799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Ayrılırken</Text><BeginOffset>3709</BeginOffset><EndOffset>3719</EndOffset></Span></Conn>
    <Arg1><Span><Text>elimize birer torba tutuşturdu ve ilk kar yağmadan açmayacağımıza dair söz aldı</Text><BeginOffset>3720</BeginOffset><EndOffset>3799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ayrılırken</Text><BeginOffset>3709</BeginOffset><EndOffset>3719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3751</BeginOffset><EndOffset>3753</EndOffset></Span></Conn>
    <Arg1><Span><Text>elimize birer torba tutuşturdu</Text><BeginOffset>3720</BeginOffset><EndOffset>3750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk kar yağmadan açmayacağımıza dair söz aldı</Text><BeginOffset>3754</BeginOffset><EndOffset>3799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>yağmadan</Text><BeginOffset>3762</BeginOffset><EndOffset>3770</EndOffset></Span></Conn>
    <Arg1><Span><Text>açmayacağımıza dair söz aldı</Text><BeginOffset>3771</BeginOffset><EndOffset>3799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve ilk kar yağmadan</Text><BeginOffset>3751</BeginOffset><EndOffset>3770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ve ilk kar yağmadan açmayacağımıza dair söz aldı</Text><BeginOffset>3751</BeginOffset><EndOffset>3799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sözümüzü Afyon'a kadar tutabildik</Text><BeginOffset>3801</BeginOffset><EndOffset>3834</EndOffset></Span></Arg2>
  </Relation>
</Document>
