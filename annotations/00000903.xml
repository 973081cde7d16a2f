<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üç yıldır yalnızca yerel otobüslerle seyahat ediyorsunuz</Text><BeginOffset>18</BeginOffset><EndOffset>74</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden böyle bir yol seçtiniz</Text><BeginOffset>76</BeginOffset><EndOffset>104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>76</BeginOffset><EndOffset>81</EndOffset></Span></Conn>
    <Arg1><Span><Text>uçak hızlı ama size hiçbir şey göstermiyor</Text><BeginOffset>112</BeginOffset><EndOffset>154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden böyle bir yol seçtiniz</Text><BeginOffset>76</BeginOffset><EndOffset>104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>123</BeginOffset><EndOffset>126</EndOffset></Span></Conn>
    <Arg1><Span><Text>uçak hızlı</Text><BeginOffset>112</BeginOffset><EndOffset>122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size hiçbir şey göstermiyor</Text><BeginOffset>127</BeginOffset><EndOffset>154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama size hiçbir şey göstermiyor</Text><BeginOffset>123</BeginOffset><EndOffset>154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir havalimanında uyuyup ötekinde uyanıyorsunuz</Text><BeginOffset>156</BeginOffset><EndOffset>203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>uyuyup</Text><BeginOffset>174</BeginOffset><EndOffset>180</EndOffset></Span></Conn>
    <Arg1><Span><Text>ötekinde uyanıyorsunuz</Text><BeginOffset>181</BeginOffset><EndOffset>203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir havalimanında uyuyup</Text><BeginOffset>156</BeginOffset><EndOffset>180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>212</BeginOffset><EndOffset>215</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir havalimanında uyuyup ötekinde uyanıyorsunuz</Text><BeginOffset>156</BeginOffset><EndOffset>203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otobüs</Text><BeginOffset>205</BeginOffset><EndOffset>211</EndOffset></Span><Span><Text>her köye uğruyor</Text><BeginOffset>216</BeginOffset><EndOffset>232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Otobüs ise her köye uğruyor</Text><BeginOffset>205</BeginOffset><EndOffset>232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koltuklar dar ve yanınızda hep birisi var</Text><BeginOffset>234</BeginOffset><EndOffset>275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>248</BeginOffset><EndOffset>250</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koltuklar dar</Text><BeginOffset>234</BeginOffset><EndOffset>247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanınızda hep birisi var</Text><BeginOffset>251</BeginOffset><EndOffset>275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Koltuklar dar ve yanınızda hep birisi var</Text><BeginOffset>234</BeginOffset><EndOffset>275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ülkeyi gerçekten tanıyorsunuz, birinin tavuğunu kucağınızda taşırken</Text><BeginOffset>277</BeginOffset><EndOffset>349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>taşırken</Text><BeginOffset>341</BeginOffset><EndOffset>349</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir ülkeyi gerçekten tanıyorsunuz</Text><BeginOffset>277</BeginOffset><EndOffset>310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birinin tavuğunu kucağınızda taşırken</Text><BeginOffset>312</BeginOffset><EndOffset>349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bir ülkeyi gerçekten tanıyorsunuz, birinin tavuğunu kucağınızda taşırken</Text><BeginOffset>277</BeginOffset><EndOffset>349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekten de, en iyi dostlarımı böyle edindim</Text><BeginOffset>351</BeginOffset><EndOffset>396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gerçekten de, en iyi dostlarımı böyle edindim</Text><BeginOffset>351</BeginOffset><EndOffset>396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rotanızı nasıl belirliyorsunuz</Text><BeginOffset>398</BeginOffset><EndOffset>428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>407</BeginOffset><EndOffset>412</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bir oyun ve tek bir kuralı var. Son durakta in ve kalkan ilk otobüse bin</Text><BeginOffset>430</BeginOffset><EndOffset>505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rotanızı nasıl belirliyorsunuz</Text><BeginOffset>398</BeginOffset><EndOffset>428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>442</BeginOffset><EndOffset>444</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bir oyun</Text><BeginOffset>430</BeginOffset><EndOffset>441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir kuralı var</Text><BeginOffset>445</BeginOffset><EndOffset>463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve tek bir kuralı var</Text><BeginOffset>442</BeginOffset><EndOffset>463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son durakta in ve kalkan ilk otobüse bin</Text><BeginOffset>465</BeginOffset><EndOffset>505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>480</BeginOffset><EndOffset>482</EndOffset></Span></Conn>
    <Arg1><Span><Text>Son durakta in</Text><BeginOffset>465</BeginOffset><EndOffset>479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalkan ilk otobüse bin</Text><BeginOffset>483</BeginOffset><EndOffset>505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Son durakta in ve kalkan ilk otobüse bin</Text><BeginOffset>465</BeginOffset><EndOffset>505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Harita ve rehber kitap taşımıyorum</Text><BeginOffset>507</BeginOffset><EndOffset>541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Harita ve rehber kitap taşımıyorum</Text><BeginOffset>507</BeginOffset><EndOffset>541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hava kararmışsa ve başka sefer yoksa, orada kalıyorum</Text><BeginOffset>543</BeginOffset><EndOffset>601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kararmışsa</Text><BeginOffset>553</BeginOffset><EndOffset>563</EndOffset></Span></Conn>
    <Arg1><Span><Text>orada kalıyorum</Text><BeginOffset>586</BeginOffset><EndOffset>601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hava kararmışsa</Text><BeginOffset>543</BeginOffset><EndOffset>563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>564</BeginOffset><EndOffset>566</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer hava kararmışsa</Text><BeginOffset>543</BeginOffset><EndOffset>563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başka sefer yoksa</Text><BeginOffset>567</BeginOffset><EndOffset>584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>579</BeginOffset><EndOffset>584</EndOffset></Span></Conn>
    <Arg1><Span><Text>orada kalıyorum</Text><BeginOffset>586</BeginOffset><EndOffset>601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hava kararmışsa ve başka sefer yoksa</Text><BeginOffset>543</BeginOffset><EndOffset>584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Eğer hava kararmışsa ve başka sefer yoksa, orada kalıyorum</Text><BeginOffset>543</BeginOffset><EndOffset>601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bulunduğum kasabanın adını bilmediğim de oluyor</Text><BeginOffset>603</BeginOffset><EndOffset>650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="o zaman">
    <Conn/>
    <Arg1><Span><Text>Bulunduğum kasabanın adını bilmediğim de oluyor</Text><BeginOffset>603</BeginOffset><EndOffset>650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah fırıncıya soruyorum, ekmek almaya çıktığımda</Text><BeginOffset>652</BeginOffset><EndOffset>702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıktığımda</Text><BeginOffset>692</BeginOffset><EndOffset>702</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sabah fırıncıya soruyorum</Text><BeginOffset>652</BeginOffset><EndOffset>677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ekmek almaya çıktığımda</Text><BeginOffset>679</BeginOffset><EndOffset>702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sabah fırıncıya soruyorum, ekmek almaya çıktığımda</Text><BeginOffset>652</BeginOffset><EndOffset>702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç korktuğunuz oldu mu</Text><BeginOffset>704</BeginOffset><EndOffset>727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>725</BeginOffset><EndOffset>727</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir kez bir dağ geçidinde kara saplandık</Text><BeginOffset>735</BeginOffset><EndOffset>775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç korktuğunuz oldu mu</Text><BeginOffset>704</BeginOffset><EndOffset>727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bir kez bir dağ geçidinde kara saplandık</Text><BeginOffset>735</BeginOffset><EndOffset>775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısı ve telefonlar çekmiyor</Text><BeginOffset>777</BeginOffset><EndOffset>811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>789</BeginOffset><EndOffset>791</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece yarısı</Text><BeginOffset>777</BeginOffset><EndOffset>788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefonlar çekmiyor</Text><BeginOffset>792</BeginOffset><EndOffset>811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Gece yarısı ve telefonlar çekmiyor</Text><BeginOffset>777</BeginOffset><EndOffset>811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkisi bebek olmak üzere on dokuz yolcuyuz</Text><BeginOffset>813</BeginOffset><EndOffset>854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İkisi bebek olmak üzere on dokuz yolcuyuz</Text><BeginOffset>813</BeginOffset><EndOffset>854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Donacağımızdan emindim</Text><BeginOffset>856</BeginOffset><EndOffset>878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>880</BeginOffset><EndOffset>883</EndOffset></Span></Conn>
    <Arg1><Span><Text>Donacağımızdan emindim</Text><BeginOffset>856</BeginOffset><EndOffset>878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse telaşlanmadı</Text><BeginOffset>884</BeginOffset><EndOffset>902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Ama kimse telaşlanmadı</Text><BeginOffset>880</BeginOffset><EndOffset>902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes çantasını açıp boşalttı ve ortaya acayip bir sofra çıktı</Text><BeginOffset>904</BeginOffset><EndOffset>967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>açıp</Text><BeginOffset>921</BeginOffset><EndOffset>925</EndOffset></Span></Conn>
    <Arg1><Span><Text>boşalttı</Text><BeginOffset>926</BeginOffset><EndOffset>934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çantasını açıp</Text><BeginOffset>911</BeginOffset><EndOffset>925</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>935</BeginOffset><EndOffset>937</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes çantasını açıp boşalttı</Text><BeginOffset>904</BeginOffset><EndOffset>934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortaya acayip bir sofra çıktı</Text><BeginOffset>938</BeginOffset><EndOffset>967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Herkes çantasını açıp boşalttı ve ortaya acayip bir sofra çıktı</Text><BeginOffset>904</BeginOffset><EndOffset>967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şoför saatte bir motoru çalıştırıyordu, bebekleri sıcak tutmak için</Text><BeginOffset>969</BeginOffset><EndOffset>1036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1032</BeginOffset><EndOffset>1036</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şoför saatte bir motoru çalıştırıyordu</Text><BeginOffset>969</BeginOffset><EndOffset>1007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bebekleri sıcak tutmak</Text><BeginOffset>1009</BeginOffset><EndOffset>1031</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Şoför saatte bir motoru çalıştırıyordu, bebekleri sıcak tutmak için</Text><BeginOffset>969</BeginOffset><EndOffset>1036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurtarma ekibi beklediğimizden erken geldi</Text><BeginOffset>1038</BeginOffset><EndOffset>1080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kurtarma ekibi beklediğimizden erken geldi</Text><BeginOffset>1038</BeginOffset><EndOffset>1080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neredeyse üzüldük, sohbet yarım kaldığı için</Text><BeginOffset>1082</BeginOffset><EndOffset>1126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1122</BeginOffset><EndOffset>1126</EndOffset></Span></Conn>
    <Arg1><Span><Text>Neredeyse üzüldük</Text><BeginOffset>1082</BeginOffset><EndOffset>1099</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sohbet yarım kaldığı</Text><BeginOffset>1101</BeginOffset><EndOffset>1121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Neredeyse üzüldük, sohbet yarım kaldığı için</Text><BeginOffset>1082</BeginOffset><EndOffset>1126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dilini bilmediğiniz yerlerde nasıl anlaşıyorsunuz</Text><BeginOffset>1128</BeginOffset><EndOffset>1177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1157</BeginOffset><EndOffset>1162</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çizerek anlaşıyorum</Text><BeginOffset>1179</BeginOffset><EndOffset>1198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dilini bilmediğiniz yerlerde nasıl anlaşıyorsunuz</Text><BeginOffset>1128</BeginOffset><EndOffset>1177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>Çizerek</Text><BeginOffset>1179</BeginOffset><EndOffset>1186</EndOffset></Span></Conn>
    <Arg1><Span><Text>anlaşıyorum</Text><BeginOffset>1187</BeginOffset><EndOffset>1198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizerek</Text><BeginOffset>1179</BeginOffset><EndOffset>1186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çizerek anlaşıyorum</Text><BeginOffset>1179</BeginOffset><EndOffset>1198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu gördüğünüz on ikinci defterim ve neredeyse doldu</Text><BeginOffset>1200</BeginOffset><EndOffset>1251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1233</BeginOffset><EndOffset>1235</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu gördüğünüz on ikinci defterim</Text><BeginOffset>1200</BeginOffset><EndOffset>1232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neredeyse doldu</Text><BeginOffset>1236</BeginOffset><EndOffset>1251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şu gördüğünüz on ikinci defterim ve neredeyse doldu</Text><BeginOffset>1200</BeginOffset><EndOffset>1251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizgilerim berbat ama bu bir avantaj</Text><BeginOffset>1253</BeginOffset><EndOffset>1289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1271</BeginOffset><EndOffset>1274</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çizgilerim berbat</Text><BeginOffset>1253</BeginOffset><EndOffset>1270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu bir avantaj</Text><BeginOffset>1275</BeginOffset><EndOffset>1289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ama bu bir avantaj</Text><BeginOffset>1271</BeginOffset><EndOffset>1289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar kalemi elinizden alıyor, çizdiğiniz at bir köpeğe benziyorsa</Text><BeginOffset>1291</BeginOffset><EndOffset>1360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>benziyorsa</Text><BeginOffset>1350</BeginOffset><EndOffset>1360</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar kalemi elinizden alıyor</Text><BeginOffset>1291</BeginOffset><EndOffset>1323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çizdiğiniz at bir köpeğe benziyorsa</Text><BeginOffset>1325</BeginOffset><EndOffset>1360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>İnsanlar kalemi elinizden alıyor, çizdiğiniz at bir köpeğe benziyorsa</Text><BeginOffset>1291</BeginOffset><EndOffset>1360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş dakika sonra bütün otobüs işe karışıyor</Text><BeginOffset>1362</BeginOffset><EndOffset>1405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Beş dakika sonra bütün otobüs işe karışıyor</Text><BeginOffset>1362</BeginOffset><EndOffset>1405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir keresinde bir yumurta istemek için tavuk çizdim ve önüme canlı bir horoz getirdiler</Text><BeginOffset>1407</BeginOffset><EndOffset>1494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1441</BeginOffset><EndOffset>1445</EndOffset></Span></Conn>
    <Arg1><Span><Text>tavuk çizdim</Text><BeginOffset>1446</BeginOffset><EndOffset>1458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir keresinde bir yumurta istemek</Text><BeginOffset>1407</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1459</BeginOffset><EndOffset>1461</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir keresinde bir yumurta istemek için tavuk çizdim</Text><BeginOffset>1407</BeginOffset><EndOffset>1458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önüme canlı bir horoz getirdiler</Text><BeginOffset>1462</BeginOffset><EndOffset>1494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>Bunun dışında</Text><BeginOffset>1496</BeginOffset><EndOffset>1509</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çizerek anlaşıyorum</Text><BeginOffset>1179</BeginOffset><EndOffset>1198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her dilde üç kelime öğreniyorum</Text><BeginOffset>1510</BeginOffset><EndOffset>1541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun dışında her dilde üç kelime öğreniyorum</Text><BeginOffset>1496</BeginOffset><EndOffset>1541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar teşekkür, lezzetli ve nerede</Text><BeginOffset>1543</BeginOffset><EndOffset>1578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar teşekkür, lezzetli ve nerede</Text><BeginOffset>1543</BeginOffset><EndOffset>1578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sandığınızdan çok daha uzağa gidebiliyorsunuz, bu üçünü doğru söylediğinizde</Text><BeginOffset>1580</BeginOffset><EndOffset>1656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>söylediğinizde</Text><BeginOffset>1642</BeginOffset><EndOffset>1656</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sandığınızdan çok daha uzağa gidebiliyorsunuz</Text><BeginOffset>1580</BeginOffset><EndOffset>1625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu üçünü doğru söylediğinizde</Text><BeginOffset>1627</BeginOffset><EndOffset>1656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sandığınızdan çok daha uzağa gidebiliyorsunuz, bu üçünü doğru söylediğinizde</Text><BeginOffset>1580</BeginOffset><EndOffset>1656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerisi gülümsemek ve ikram edilen her şeyi yemek</Text><BeginOffset>1658</BeginOffset><EndOffset>1706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1676</BeginOffset><EndOffset>1678</EndOffset></Span></Conn>
    <Arg1><Span><Text>gülümsemek</Text><BeginOffset>1665</BeginOffset><EndOffset>1675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikram edilen her şeyi yemek</Text><BeginOffset>1679</BeginOffset><EndOffset>1706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gerisi gülümsemek ve ikram edilen her şeyi yemek</Text><BeginOffset>1658</BeginOffset><EndOffset>1706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hatların çoğu kapanıyor</Text><BeginOffset>1708</BeginOffset><EndOffset>1734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu hatların çoğu kapanıyor</Text><BeginOffset>1708</BeginOffset><EndOffset>1734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolda bunu hissediyor musunuz</Text><BeginOffset>1736</BeginOffset><EndOffset>1765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>musunuz</Text><BeginOffset>1758</BeginOffset><EndOffset>1765</EndOffset></Span></Conn>
    <Arg1><Span><Text>hissediyorum ve bu beni çok üzüyor</Text><BeginOffset>1776</BeginOffset><EndOffset>1810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolda bunu hissediyor musunuz</Text><BeginOffset>1736</BeginOffset><EndOffset>1765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1789</BeginOffset><EndOffset>1791</EndOffset></Span></Conn>
    <Arg1><Span><Text>hissediyorum</Text><BeginOffset>1776</BeginOffset><EndOffset>1788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu beni çok üzüyor</Text><BeginOffset>1792</BeginOffset><EndOffset>1810</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>hissediyorum ve bu beni çok üzüyor</Text><BeginOffset>1776</BeginOffset><EndOffset>1810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yıl bindiğim otobüslerin dörtte biri artık yok</Text><BeginOffset>1812</BeginOffset><EndOffset>1862</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk yıl bindiğim otobüslerin dörtte biri artık yok</Text><BeginOffset>1812</BeginOffset><EndOffset>1862</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâğıt üzerinde karar mantıklı, çünkü araç eski ve içinde beş yolcu var</Text><BeginOffset>1864</BeginOffset><EndOffset>1934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1895</BeginOffset><EndOffset>1900</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kâğıt üzerinde karar mantıklı</Text><BeginOffset>1864</BeginOffset><EndOffset>1893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>araç eski ve içinde beş yolcu var</Text><BeginOffset>1901</BeginOffset><EndOffset>1934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1911</BeginOffset><EndOffset>1913</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü araç eski</Text><BeginOffset>1895</BeginOffset><EndOffset>1910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içinde beş yolcu var</Text><BeginOffset>1914</BeginOffset><EndOffset>1934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1936</BeginOffset><EndOffset>1939</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kâğıt üzerinde karar mantıklı, çünkü araç eski ve içinde beş yolcu var</Text><BeginOffset>1864</BeginOffset><EndOffset>1934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o otobüs bir taşıt olmaktan çok daha fazlası</Text><BeginOffset>1940</BeginOffset><EndOffset>1984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama o otobüs bir taşıt olmaktan çok daha fazlası</Text><BeginOffset>1936</BeginOffset><EndOffset>1984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köyün postanesi ve aynı zamanda gazetesi</Text><BeginOffset>1986</BeginOffset><EndOffset>2026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Köyün postanesi ve aynı zamanda gazetesi</Text><BeginOffset>1986</BeginOffset><EndOffset>2026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlaçları getiren ve peynirleri pazara götüren hep aynı şoför</Text><BeginOffset>2028</BeginOffset><EndOffset>2088</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2045</BeginOffset><EndOffset>2047</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlaçları getiren</Text><BeginOffset>2028</BeginOffset><EndOffset>2044</EndOffset></Span></Arg1>
    <Arg2><Span><Text>peynirleri pazara götüren</Text><BeginOffset>2048</BeginOffset><EndOffset>2073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İlaçları getiren ve peynirleri pazara götüren hep aynı şoför</Text><BeginOffset>2028</BeginOffset><EndOffset>2088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şoför tanıdım, her sabah yaşlı bir kadının evinin önünde korna çalardı, hayatta olduğunu görmek için</Text><BeginOffset>2090</BeginOffset><EndOffset>2194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2190</BeginOffset><EndOffset>2194</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir şoför tanıdım, her sabah yaşlı bir kadının evinin önünde korna çalardı</Text><BeginOffset>2090</BeginOffset><EndOffset>2164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatta olduğunu görmek</Text><BeginOffset>2166</BeginOffset><EndOffset>2189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir şoför tanıdım, her sabah yaşlı bir kadının evinin önünde korna çalardı, hayatta olduğunu görmek için</Text><BeginOffset>2090</BeginOffset><EndOffset>2194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın perdeyi açıp kapatırdı</Text><BeginOffset>2196</BeginOffset><EndOffset>2224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>açıp</Text><BeginOffset>2210</BeginOffset><EndOffset>2214</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapatırdı</Text><BeginOffset>2215</BeginOffset><EndOffset>2224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>perdeyi açıp</Text><BeginOffset>2202</BeginOffset><EndOffset>2214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kadın perdeyi açıp kapatırdı</Text><BeginOffset>2196</BeginOffset><EndOffset>2224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yaz oraya yeniden gittim</Text><BeginOffset>2226</BeginOffset><EndOffset>2256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçen yaz oraya yeniden gittim</Text><BeginOffset>2226</BeginOffset><EndOffset>2256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Durak yerinde ama içini otlar bürümüş</Text><BeginOffset>2258</BeginOffset><EndOffset>2295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2272</BeginOffset><EndOffset>2275</EndOffset></Span></Conn>
    <Arg1><Span><Text>Durak yerinde</Text><BeginOffset>2258</BeginOffset><EndOffset>2271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içini otlar bürümüş</Text><BeginOffset>2276</BeginOffset><EndOffset>2295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Durak yerinde ama içini otlar bürümüş</Text><BeginOffset>2258</BeginOffset><EndOffset>2295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın şehirdeki oğlunun yanına taşınmış, hat kapandığında</Text><BeginOffset>2297</BeginOffset><EndOffset>2354</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kapandığında</Text><BeginOffset>2342</BeginOffset><EndOffset>2354</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadın şehirdeki oğlunun yanına taşınmış</Text><BeginOffset>2297</BeginOffset><EndOffset>2336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hat kapandığında</Text><BeginOffset>2338</BeginOffset><EndOffset>2354</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kadın şehirdeki oğlunun yanına taşınmış, hat kapandığında</Text><BeginOffset>2297</BeginOffset><EndOffset>2354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu büyük bir kayıp ve hiçbir hesap tablosunda görünmüyor</Text><BeginOffset>2356</BeginOffset><EndOffset>2412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2375</BeginOffset><EndOffset>2377</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu büyük bir kayıp</Text><BeginOffset>2356</BeginOffset><EndOffset>2374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir hesap tablosunda görünmüyor</Text><BeginOffset>2378</BeginOffset><EndOffset>2412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>2414</BeginOffset><EndOffset>2422</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu büyük bir kayıp ve hiçbir hesap tablosunda görünmüyor</Text><BeginOffset>2356</BeginOffset><EndOffset>2412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık her şoförün adını ve her durağın yerini yazıyorum</Text><BeginOffset>2423</BeginOffset><EndOffset>2478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O yüzden artık her şoförün adını ve her durağın yerini yazıyorum</Text><BeginOffset>2414</BeginOffset><EndOffset>2478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, bir tür arşiv</Text><BeginOffset>2480</BeginOffset><EndOffset>2499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yani, bir tür arşiv</Text><BeginOffset>2480</BeginOffset><EndOffset>2499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki bir gün birinin işine yarar, eğer defterler sağlamsa ve yazım okunuyorsa</Text><BeginOffset>2501</BeginOffset><EndOffset>2579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sağlamsa</Text><BeginOffset>2551</BeginOffset><EndOffset>2559</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belki bir gün birinin işine yarar</Text><BeginOffset>2501</BeginOffset><EndOffset>2534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer defterler sağlamsa</Text><BeginOffset>2536</BeginOffset><EndOffset>2559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2560</BeginOffset><EndOffset>2562</EndOffset></Span></Conn>
    <Arg1><Span><Text>eğer defterler sağlamsa</Text><BeginOffset>2536</BeginOffset><EndOffset>2559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazım okunuyorsa</Text><BeginOffset>2563</BeginOffset><EndOffset>2579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>okunuyorsa</Text><BeginOffset>2569</BeginOffset><EndOffset>2579</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belki bir gün birinin işine yarar</Text><BeginOffset>2501</BeginOffset><EndOffset>2534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer defterler sağlamsa ve yazım okunuyorsa</Text><BeginOffset>2536</BeginOffset><EndOffset>2579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Belki bir gün birinin işine yarar, eğer defterler sağlamsa ve yazım okunuyorsa</Text><BeginOffset>2501</BeginOffset><EndOffset>2579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yola çıkacak olanlara ne önerirsiniz</Text><BeginOffset>2581</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2603</BeginOffset><EndOffset>2605</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küçük ve hafif bir çanta alın</Text><BeginOffset>2619</BeginOffset><EndOffset>2648</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yola çıkacak olanlara ne önerirsiniz</Text><BeginOffset>2581</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Küçük ve hafif bir çanta alın</Text><BeginOffset>2619</BeginOffset><EndOffset>2648</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fikir çok cazip, ama herkese göre değil</Text><BeginOffset>2650</BeginOffset><EndOffset>2689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2667</BeginOffset><EndOffset>2670</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fikir çok cazip</Text><BeginOffset>2650</BeginOffset><EndOffset>2665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkese göre değil</Text><BeginOffset>2671</BeginOffset><EndOffset>2689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ama herkese göre değil</Text><BeginOffset>2667</BeginOffset><EndOffset>2689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç denemeyin, beklemek sizin için bir işkenceyse</Text><BeginOffset>2691</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>işkenceyse</Text><BeginOffset>2730</BeginOffset><EndOffset>2740</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiç denemeyin</Text><BeginOffset>2691</BeginOffset><EndOffset>2704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beklemek sizin için bir işkenceyse</Text><BeginOffset>2706</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hiç denemeyin, beklemek sizin için bir işkenceyse</Text><BeginOffset>2691</BeginOffset><EndOffset>2740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin büyük kısmı bir bankta oturmak ve gelen geçeni seyretmek</Text><BeginOffset>2742</BeginOffset><EndOffset>2803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2778</BeginOffset><EndOffset>2780</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir bankta oturmak</Text><BeginOffset>2759</BeginOffset><EndOffset>2777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelen geçeni seyretmek</Text><BeginOffset>2781</BeginOffset><EndOffset>2803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>2805</BeginOffset><EndOffset>2811</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşin büyük kısmı bir bankta oturmak ve gelen geçeni seyretmek</Text><BeginOffset>2742</BeginOffset><EndOffset>2803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu var: Uzağa gitmeniz gerekmiyor</Text><BeginOffset>2812</BeginOffset><EndOffset>2845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Uzağa gitmeniz gerekmiyor</Text><BeginOffset>2820</BeginOffset><EndOffset>2845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnanıyorum ki herkesin şehrinde hiç görmediği bir son durak vardır</Text><BeginOffset>2847</BeginOffset><EndOffset>2913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="öyleyse">
    <Conn/>
    <Arg1><Span><Text>İnanıyorum ki herkesin şehrinde hiç görmediği bir son durak vardır</Text><BeginOffset>2847</BeginOffset><EndOffset>2913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir pazar günü oraya gidin ve bir çay için</Text><BeginOffset>2915</BeginOffset><EndOffset>2957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2942</BeginOffset><EndOffset>2944</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir pazar günü oraya gidin</Text><BeginOffset>2915</BeginOffset><EndOffset>2941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir çay için</Text><BeginOffset>2945</BeginOffset><EndOffset>2957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir pazar günü oraya gidin ve bir çay için</Text><BeginOffset>2915</BeginOffset><EndOffset>2957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı otobüsle dönersiniz, orası size uygun değilse</Text><BeginOffset>2959</BeginOffset><EndOffset>3009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>3002</BeginOffset><EndOffset>3009</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı otobüsle dönersiniz</Text><BeginOffset>2959</BeginOffset><EndOffset>2983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orası size uygun değilse</Text><BeginOffset>2985</BeginOffset><EndOffset>3009</EndOffset></Span></Arg2>
  </Relation>
</Document>
