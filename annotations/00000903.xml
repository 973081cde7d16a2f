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
    <Arg2><Span><Text>Herkes çantasını açıp</Text><BeginOffset>904</BeginOffset><EndOffset>925</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Yola çıkacak olanlara ne önerirsiniz</Text><BeginOffset>1128</BeginOffset><EndOffset>1164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1150</BeginOffset><EndOffset>1152</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küçük ve hafif bir çanta alın</Text><BeginOffset>1166</BeginOffset><EndOffset>1195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yola çıkacak olanlara ne önerirsiniz</Text><BeginOffset>1128</BeginOffset><EndOffset>1164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Küçük ve hafif bir çanta alın</Text><BeginOffset>1166</BeginOffset><EndOffset>1195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fikir çok cazip, ama herkese göre değil</Text><BeginOffset>1197</BeginOffset><EndOffset>1236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1214</BeginOffset><EndOffset>1217</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fikir çok cazip</Text><BeginOffset>1197</BeginOffset><EndOffset>1212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkese göre değil</Text><BeginOffset>1218</BeginOffset><EndOffset>1236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ama herkese göre değil</Text><BeginOffset>1214</BeginOffset><EndOffset>1236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç denemeyin, beklemek sizin için bir işkenceyse</Text><BeginOffset>1238</BeginOffset><EndOffset>1287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>işkenceyse</Text><BeginOffset>1277</BeginOffset><EndOffset>1287</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiç denemeyin</Text><BeginOffset>1238</BeginOffset><EndOffset>1251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beklemek sizin için bir işkenceyse</Text><BeginOffset>1253</BeginOffset><EndOffset>1287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hiç denemeyin, beklemek sizin için bir işkenceyse</Text><BeginOffset>1238</BeginOffset><EndOffset>1287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin büyük kısmı bir bankta oturmak ve gelen geçeni seyretmek</Text><BeginOffset>1289</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1325</BeginOffset><EndOffset>1327</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir bankta oturmak</Text><BeginOffset>1306</BeginOffset><EndOffset>1324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelen geçeni seyretmek</Text><BeginOffset>1328</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>1352</BeginOffset><EndOffset>1358</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşin büyük kısmı bir bankta oturmak ve gelen geçeni seyretmek</Text><BeginOffset>1289</BeginOffset><EndOffset>1350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu var: Uzağa gitmeniz gerekmiyor</Text><BeginOffset>1359</BeginOffset><EndOffset>1392</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Uzağa gitmeniz gerekmiyor</Text><BeginOffset>1367</BeginOffset><EndOffset>1392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnanıyorum ki herkesin şehrinde hiç görmediği bir son durak vardır</Text><BeginOffset>1394</BeginOffset><EndOffset>1460</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="öyleyse">
    <Conn/>
    <Arg1><Span><Text>İnanıyorum ki herkesin şehrinde hiç görmediği bir son durak vardır</Text><BeginOffset>1394</BeginOffset><EndOffset>1460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir pazar günü oraya gidin ve bir çay için</Text><BeginOffset>1462</BeginOffset><EndOffset>1504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1489</BeginOffset><EndOffset>1491</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir pazar günü oraya gidin</Text><BeginOffset>1462</BeginOffset><EndOffset>1488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir çay için</Text><BeginOffset>1492</BeginOffset><EndOffset>1504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir pazar günü oraya gidin ve bir çay için</Text><BeginOffset>1462</BeginOffset><EndOffset>1504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı otobüsle dönersiniz, orası size uygun değilse</Text><BeginOffset>1506</BeginOffset><EndOffset>1556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>1549</BeginOffset><EndOffset>1556</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı otobüsle dönersiniz</Text><BeginOffset>1506</BeginOffset><EndOffset>1530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orası size uygun değilse</Text><BeginOffset>1532</BeginOffset><EndOffset>1556</EndOffset></Span></Arg2>
  </Relation>
</Document>
