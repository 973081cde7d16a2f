<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>134</BeginOffset><EndOffset>138</EndOffset></Span></Conn>
    <Arg1><Span><Text>Havalimanlarında beni gören görevliler genellikle arkama bakarlar</Text><BeginOffset>33</BeginOffset><EndOffset>98</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana kimin eşlik ettiğini anlamak</Text><BeginOffset>100</BeginOffset><EndOffset>133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Havalimanlarında beni gören görevliler genellikle arkama bakarlar, bana kimin eşlik ettiğini anlamak için</Text><BeginOffset>33</BeginOffset><EndOffset>138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkamda kimse yok</Text><BeginOffset>140</BeginOffset><EndOffset>157</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Arkamda kimse yok</Text><BeginOffset>140</BeginOffset><EndOffset>157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz sekiz yaşındayım ve dokuz yıldır tek başıma seyahat ediyorum</Text><BeginOffset>159</BeginOffset><EndOffset>224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>181</BeginOffset><EndOffset>183</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz sekiz yaşındayım</Text><BeginOffset>159</BeginOffset><EndOffset>180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dokuz yıldır tek başıma seyahat ediyorum</Text><BeginOffset>184</BeginOffset><EndOffset>224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Otuz sekiz yaşındayım ve dokuz yıldır tek başıma seyahat ediyorum</Text><BeginOffset>159</BeginOffset><EndOffset>224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da yol arkadaşım ve yedi kilo geliyor</Text><BeginOffset>226</BeginOffset><EndOffset>266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>246</BeginOffset><EndOffset>248</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu da yol arkadaşım</Text><BeginOffset>226</BeginOffset><EndOffset>245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedi kilo geliyor</Text><BeginOffset>249</BeginOffset><EndOffset>266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu da yol arkadaşım ve yedi kilo geliyor</Text><BeginOffset>226</BeginOffset><EndOffset>266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onunla birlikte altısı ada olmak üzere kırk ülke gördük</Text><BeginOffset>268</BeginOffset><EndOffset>323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Onunla birlikte altısı ada olmak üzere kırk ülke gördük</Text><BeginOffset>268</BeginOffset><EndOffset>323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çöllerden ve balık pazarlarından geçtik</Text><BeginOffset>325</BeginOffset><EndOffset>364</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>366</BeginOffset><EndOffset>369</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onunla birlikte altısı ada olmak üzere kırk ülke gördük. Çöllerden ve balık pazarlarından geçtik</Text><BeginOffset>268</BeginOffset><EndOffset>364</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size cesaret hakkında bir konuşma yapmayacağım</Text><BeginOffset>370</BeginOffset><EndOffset>416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ama size cesaret hakkında bir konuşma yapmayacağım</Text><BeginOffset>366</BeginOffset><EndOffset>416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size eşiklerden, kapılardan ve iyi niyetli yabancılardan söz edeceğim</Text><BeginOffset>418</BeginOffset><EndOffset>487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Size eşiklerden, kapılardan ve iyi niyetli yabancılardan söz edeceğim</Text><BeginOffset>418</BeginOffset><EndOffset>487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yolculuğumu tam altı ay planladım</Text><BeginOffset>489</BeginOffset><EndOffset>526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İlk yolculuğumu tam altı ay planladım</Text><BeginOffset>489</BeginOffset><EndOffset>526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oteli üç kez aradım, hiçbir sürprizle karşılaşmak istemediğim için</Text><BeginOffset>528</BeginOffset><EndOffset>594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>590</BeginOffset><EndOffset>594</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oteli üç kez aradım</Text><BeginOffset>528</BeginOffset><EndOffset>547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir sürprizle karşılaşmak istemediğim</Text><BeginOffset>549</BeginOffset><EndOffset>589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Oteli üç kez aradım, hiçbir sürprizle karşılaşmak istemediğim için</Text><BeginOffset>528</BeginOffset><EndOffset>594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her seferinde bana binanın düz olduğunu ve hiç merdiven bulunmadığını söylediler</Text><BeginOffset>596</BeginOffset><EndOffset>676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>636</BeginOffset><EndOffset>638</EndOffset></Span></Conn>
    <Arg1><Span><Text>binanın düz olduğunu</Text><BeginOffset>615</BeginOffset><EndOffset>635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç merdiven bulunmadığını</Text><BeginOffset>639</BeginOffset><EndOffset>665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Her seferinde bana binanın düz olduğunu ve hiç merdiven bulunmadığını söylediler</Text><BeginOffset>596</BeginOffset><EndOffset>676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısı oraya vardım ve kapıda dört basamak buldum</Text><BeginOffset>678</BeginOffset><EndOffset>732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>703</BeginOffset><EndOffset>705</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece yarısı oraya vardım</Text><BeginOffset>678</BeginOffset><EndOffset>702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapıda dört basamak buldum</Text><BeginOffset>706</BeginOffset><EndOffset>732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gece yarısı oraya vardım ve kapıda dört basamak buldum</Text><BeginOffset>678</BeginOffset><EndOffset>732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resepsiyondaki adam benden daha şaşkındı</Text><BeginOffset>734</BeginOffset><EndOffset>774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Resepsiyondaki adam benden daha şaşkındı</Text><BeginOffset>734</BeginOffset><EndOffset>774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dışarı çıkıp saydı</Text><BeginOffset>776</BeginOffset><EndOffset>794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkıp</Text><BeginOffset>783</BeginOffset><EndOffset>788</EndOffset></Span></Conn>
    <Arg1><Span><Text>saydı</Text><BeginOffset>789</BeginOffset><EndOffset>794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dışarı çıkıp</Text><BeginOffset>776</BeginOffset><EndOffset>788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dışarı çıkıp saydı</Text><BeginOffset>776</BeginOffset><EndOffset>794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On beş yıldır orada çalışıyordu ve o basamakları bir kez bile fark etmemişti</Text><BeginOffset>796</BeginOffset><EndOffset>872</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>828</BeginOffset><EndOffset>830</EndOffset></Span></Conn>
    <Arg1><Span><Text>On beş yıldır orada çalışıyordu</Text><BeginOffset>796</BeginOffset><EndOffset>827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o basamakları bir kez bile fark etmemişti</Text><BeginOffset>831</BeginOffset><EndOffset>872</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On beş yıldır orada çalışıyordu ve o basamakları bir kez bile fark etmemişti</Text><BeginOffset>796</BeginOffset><EndOffset>872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, adam yalancı falan değildi</Text><BeginOffset>874</BeginOffset><EndOffset>906</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yani, adam yalancı falan değildi</Text><BeginOffset>874</BeginOffset><EndOffset>906</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir engeli göremiyorsunuz, o sizin engeliniz değilse</Text><BeginOffset>908</BeginOffset><EndOffset>960</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>953</BeginOffset><EndOffset>960</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir engeli göremiyorsunuz</Text><BeginOffset>908</BeginOffset><EndOffset>933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o sizin engeliniz değilse</Text><BeginOffset>935</BeginOffset><EndOffset>960</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bir engeli göremiyorsunuz, o sizin engeliniz değilse</Text><BeginOffset>908</BeginOffset><EndOffset>960</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O geceden beri kimseye binanın uygun olup olmadığını sormuyorum</Text><BeginOffset>962</BeginOffset><EndOffset>1025</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>1027</BeginOffset><EndOffset>1039</EndOffset></Span></Conn>
    <Arg1><Span><Text>O geceden beri kimseye binanın uygun olup olmadığını sormuyorum</Text><BeginOffset>962</BeginOffset><EndOffset>1025</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şunu diyorum: "Kapıya gidin ve bir fotoğraf çekin</Text><BeginOffset>1040</BeginOffset><EndOffset>1089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1068</BeginOffset><EndOffset>1070</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kapıya gidin</Text><BeginOffset>1055</BeginOffset><EndOffset>1067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir fotoğraf çekin</Text><BeginOffset>1071</BeginOffset><EndOffset>1089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine şunu diyorum: "Kapıya gidin ve bir fotoğraf çekin</Text><BeginOffset>1027</BeginOffset><EndOffset>1089</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu küçük bir numara ama hayatımı değiştirdi</Text><BeginOffset>1092</BeginOffset><EndOffset>1135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1112</BeginOffset><EndOffset>1115</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu küçük bir numara</Text><BeginOffset>1092</BeginOffset><EndOffset>1111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatımı değiştirdi</Text><BeginOffset>1116</BeginOffset><EndOffset>1135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu küçük bir numara ama hayatımı değiştirdi</Text><BeginOffset>1092</BeginOffset><EndOffset>1135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer kapı yetmiş santimden genişse ve banyoda küvet yoksa, odayı tutuyorum</Text><BeginOffset>1137</BeginOffset><EndOffset>1211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>genişse</Text><BeginOffset>1164</BeginOffset><EndOffset>1171</EndOffset></Span></Conn>
    <Arg1><Span><Text>odayı tutuyorum</Text><BeginOffset>1196</BeginOffset><EndOffset>1211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer kapı yetmiş santimden genişse</Text><BeginOffset>1137</BeginOffset><EndOffset>1171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1172</BeginOffset><EndOffset>1174</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer kapı yetmiş santimden genişse</Text><BeginOffset>1137</BeginOffset><EndOffset>1171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>banyoda küvet yoksa</Text><BeginOffset>1175</BeginOffset><EndOffset>1194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>1189</BeginOffset><EndOffset>1194</EndOffset></Span></Conn>
    <Arg1><Span><Text>odayı tutuyorum</Text><BeginOffset>1196</BeginOffset><EndOffset>1211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer kapı yetmiş santimden genişse ve banyoda küvet yoksa</Text><BeginOffset>1137</BeginOffset><EndOffset>1194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Eğer kapı yetmiş santimden genişse ve banyoda küvet yoksa, odayı tutuyorum</Text><BeginOffset>1137</BeginOffset><EndOffset>1211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerisi bir şekilde halloluyor</Text><BeginOffset>1213</BeginOffset><EndOffset>1242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Gerisi bir şekilde halloluyor</Text><BeginOffset>1213</BeginOffset><EndOffset>1242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çantamda hep bir alyan takımı ve iki metre ip taşırım</Text><BeginOffset>1244</BeginOffset><EndOffset>1297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Çantamda hep bir alyan takımı ve iki metre ip taşırım</Text><BeginOffset>1244</BeginOffset><EndOffset>1297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir keresinde banyo kapısını menteşelerinden söktüm, otel sahibi aşağıda uyurken</Text><BeginOffset>1299</BeginOffset><EndOffset>1379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uyurken</Text><BeginOffset>1372</BeginOffset><EndOffset>1379</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir keresinde banyo kapısını menteşelerinden söktüm</Text><BeginOffset>1299</BeginOffset><EndOffset>1350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otel sahibi aşağıda uyurken</Text><BeginOffset>1352</BeginOffset><EndOffset>1379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir keresinde banyo kapısını menteşelerinden söktüm, otel sahibi aşağıda uyurken</Text><BeginOffset>1299</BeginOffset><EndOffset>1379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah yerine taktım ve kimsenin ruhu duymadı</Text><BeginOffset>1381</BeginOffset><EndOffset>1425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1401</BeginOffset><EndOffset>1403</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sabah yerine taktım</Text><BeginOffset>1381</BeginOffset><EndOffset>1400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimsenin ruhu duymadı</Text><BeginOffset>1404</BeginOffset><EndOffset>1425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sabah yerine taktım ve kimsenin ruhu duymadı</Text><BeginOffset>1381</BeginOffset><EndOffset>1425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zaman, bana en sık sorulan soruya geçelim</Text><BeginOffset>1427</BeginOffset><EndOffset>1470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O zaman, bana en sık sorulan soruya geçelim</Text><BeginOffset>1427</BeginOffset><EndOffset>1470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En kolay ülke hangisi</Text><BeginOffset>1472</BeginOffset><EndOffset>1493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>hangisi</Text><BeginOffset>1486</BeginOffset><EndOffset>1493</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevap düşündüğünüzden daha karmaşık</Text><BeginOffset>1495</BeginOffset><EndOffset>1530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En kolay ülke hangisi</Text><BeginOffset>1472</BeginOffset><EndOffset>1493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Cevap düşündüğünüzden daha karmaşık</Text><BeginOffset>1495</BeginOffset><EndOffset>1530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zengin şehirlerde daha düzgün ve daha geniş kaldırımlar var. Her istasyonda bir asansör buluyorsunuz. Ama peronda tek başınıza kalıyorsunuz, o asansör bozulduğunda. Herkes çok kibar ve kimse size dokunmuyor. Bir formu doldurmanız ve yetkili ekibi beklemeniz gerekiyor. Bir dağ kasabasında ise rampa diye bir şey yok. Ama dört kişi sizi tutup kaldırıyor ve kendinizi bir minibüsün içinde buluyorsunuz</Text><BeginOffset>1532</BeginOffset><EndOffset>1931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Zengin şehirlerde daha düzgün ve daha geniş kaldırımlar var</Text><BeginOffset>1532</BeginOffset><EndOffset>1591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her istasyonda bir asansör buluyorsunuz</Text><BeginOffset>1593</BeginOffset><EndOffset>1632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1634</BeginOffset><EndOffset>1637</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her istasyonda bir asansör buluyorsunuz</Text><BeginOffset>1593</BeginOffset><EndOffset>1632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>peronda tek başınıza kalıyorsunuz, o asansör bozulduğunda</Text><BeginOffset>1638</BeginOffset><EndOffset>1695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bozulduğunda</Text><BeginOffset>1683</BeginOffset><EndOffset>1695</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama peronda tek başınıza kalıyorsunuz</Text><BeginOffset>1634</BeginOffset><EndOffset>1671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o asansör bozulduğunda</Text><BeginOffset>1673</BeginOffset><EndOffset>1695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama peronda tek başınıza kalıyorsunuz, o asansör bozulduğunda</Text><BeginOffset>1634</BeginOffset><EndOffset>1695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes çok kibar ve kimse size dokunmuyor</Text><BeginOffset>1697</BeginOffset><EndOffset>1738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1714</BeginOffset><EndOffset>1716</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes çok kibar</Text><BeginOffset>1697</BeginOffset><EndOffset>1713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse size dokunmuyor</Text><BeginOffset>1717</BeginOffset><EndOffset>1738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>ve kimse size dokunmuyor</Text><BeginOffset>1714</BeginOffset><EndOffset>1738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir formu doldurmanız ve yetkili ekibi beklemeniz gerekiyor</Text><BeginOffset>1740</BeginOffset><EndOffset>1799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1762</BeginOffset><EndOffset>1764</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir formu doldurmanız</Text><BeginOffset>1740</BeginOffset><EndOffset>1761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yetkili ekibi beklemeniz</Text><BeginOffset>1765</BeginOffset><EndOffset>1789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1821</BeginOffset><EndOffset>1824</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zengin şehirlerde daha düzgün ve daha geniş kaldırımlar var. Her istasyonda bir asansör buluyorsunuz. Ama peronda tek başınıza kalıyorsunuz, o asansör bozulduğunda. Herkes çok kibar ve kimse size dokunmuyor. Bir formu doldurmanız ve yetkili ekibi beklemeniz gerekiyor</Text><BeginOffset>1532</BeginOffset><EndOffset>1799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir dağ kasabasında</Text><BeginOffset>1801</BeginOffset><EndOffset>1820</EndOffset></Span><Span><Text>rampa diye bir şey yok</Text><BeginOffset>1825</BeginOffset><EndOffset>1847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1849</BeginOffset><EndOffset>1852</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir dağ kasabasında ise rampa diye bir şey yok</Text><BeginOffset>1801</BeginOffset><EndOffset>1847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dört kişi sizi tutup kaldırıyor ve kendinizi bir minibüsün içinde buluyorsunuz</Text><BeginOffset>1853</BeginOffset><EndOffset>1931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>tutup</Text><BeginOffset>1868</BeginOffset><EndOffset>1873</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaldırıyor</Text><BeginOffset>1874</BeginOffset><EndOffset>1884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizi tutup</Text><BeginOffset>1863</BeginOffset><EndOffset>1873</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1885</BeginOffset><EndOffset>1887</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama dört kişi sizi tutup kaldırıyor</Text><BeginOffset>1849</BeginOffset><EndOffset>1884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendinizi bir minibüsün içinde buluyorsunuz</Text><BeginOffset>1888</BeginOffset><EndOffset>1931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Ama dört kişi sizi tutup kaldırıyor ve kendinizi bir minibüsün içinde buluyorsunuz</Text><BeginOffset>1849</BeginOffset><EndOffset>1931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazen oraya gitmek istemediğinizi anlatmaya bile vaktiniz olmuyor</Text><BeginOffset>1933</BeginOffset><EndOffset>1998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bazen oraya gitmek istemediğinizi anlatmaya bile vaktiniz olmuyor</Text><BeginOffset>1933</BeginOffset><EndOffset>1998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sıcak bir hikâye ve dinleyiciler ona bayılıyor</Text><BeginOffset>2009</BeginOffset><EndOffset>2058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2029</BeginOffset><EndOffset>2031</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu sıcak bir hikâye</Text><BeginOffset>2009</BeginOffset><EndOffset>2028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dinleyiciler ona bayılıyor</Text><BeginOffset>2032</BeginOffset><EndOffset>2058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>2060</BeginOffset><EndOffset>2067</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu sıcak bir hikâye ve dinleyiciler ona bayılıyor</Text><BeginOffset>2009</BeginOffset><EndOffset>2058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben rampayı tercih ederim</Text><BeginOffset>2068</BeginOffset><EndOffset>2093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yine de ben rampayı tercih ederim</Text><BeginOffset>2060</BeginOffset><EndOffset>2093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yardım güzel ama insanı yoruyor</Text><BeginOffset>2095</BeginOffset><EndOffset>2126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2108</BeginOffset><EndOffset>2111</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yardım güzel</Text><BeginOffset>2095</BeginOffset><EndOffset>2107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanı yoruyor</Text><BeginOffset>2112</BeginOffset><EndOffset>2126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama insanı yoruyor</Text><BeginOffset>2108</BeginOffset><EndOffset>2126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günde kırk kez teşekkür etmeniz gerekiyor, her kaldırım bir iyilikse</Text><BeginOffset>2128</BeginOffset><EndOffset>2196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>iyilikse</Text><BeginOffset>2188</BeginOffset><EndOffset>2196</EndOffset></Span></Conn>
    <Arg1><Span><Text>Günde kırk kez teşekkür etmeniz gerekiyor</Text><BeginOffset>2128</BeginOffset><EndOffset>2169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her kaldırım bir iyilikse</Text><BeginOffset>2171</BeginOffset><EndOffset>2196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2204</BeginOffset><EndOffset>2207</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yardım güzel ama insanı yoruyor. Günde kırk kez teşekkür etmeniz gerekiyor, her kaldırım bir iyilikse</Text><BeginOffset>2095</BeginOffset><EndOffset>2196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rampa</Text><BeginOffset>2198</BeginOffset><EndOffset>2203</EndOffset></Span><Span><Text>sizden hiçbir şey beklemez</Text><BeginOffset>2208</BeginOffset><EndOffset>2234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Rampa ise sizden hiçbir şey beklemez</Text><BeginOffset>2198</BeginOffset><EndOffset>2234</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu asık suratla da kullanabilirsiniz</Text><BeginOffset>2236</BeginOffset><EndOffset>2273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onu asık suratla da kullanabilirsiniz</Text><BeginOffset>2236</BeginOffset><EndOffset>2273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sanıyorum ki özgürlük biraz böyle bir şey</Text><BeginOffset>2275</BeginOffset><EndOffset>2316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>2318</BeginOffset><EndOffset>2325</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rampa ise sizden hiçbir şey beklemez. Onu asık suratla da kullanabilirsiniz. Sanıyorum ki özgürlük biraz böyle bir şey</Text><BeginOffset>2198</BeginOffset><EndOffset>2316</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o rampadan yalnızca ben geçmiyorum</Text><BeginOffset>2326</BeginOffset><EndOffset>2360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Üstelik o rampadan yalnızca ben geçmiyorum</Text><BeginOffset>2318</BeginOffset><EndOffset>2360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sabah bir garın girişinde durup saydım. Bir saatte, bavul çeken veya bebek arabası iten iki yüz kişi geçti</Text><BeginOffset>2362</BeginOffset><EndOffset>2472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>durup</Text><BeginOffset>2392</BeginOffset><EndOffset>2397</EndOffset></Span></Conn>
    <Arg1><Span><Text>saydım</Text><BeginOffset>2398</BeginOffset><EndOffset>2404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sabah bir garın girişinde durup</Text><BeginOffset>2362</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir sabah bir garın girişinde durup saydım</Text><BeginOffset>2362</BeginOffset><EndOffset>2404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir saatte, bavul çeken veya bebek arabası iten iki yüz kişi geçti</Text><BeginOffset>2406</BeginOffset><EndOffset>2472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2430</BeginOffset><EndOffset>2434</EndOffset></Span></Conn>
    <Arg1><Span><Text>bavul çeken</Text><BeginOffset>2418</BeginOffset><EndOffset>2429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bebek arabası iten</Text><BeginOffset>2435</BeginOffset><EndOffset>2453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir saatte, bavul çeken veya bebek arabası iten iki yüz kişi geçti</Text><BeginOffset>2406</BeginOffset><EndOffset>2472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tekerlekli sandalyeye sahip tek kişi bendim</Text><BeginOffset>2474</BeginOffset><EndOffset>2517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tekerlekli sandalyeye sahip tek kişi bendim</Text><BeginOffset>2474</BeginOffset><EndOffset>2517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son bir fotoğraf göstereyim</Text><BeginOffset>2519</BeginOffset><EndOffset>2546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Son bir fotoğraf göstereyim</Text><BeginOffset>2519</BeginOffset><EndOffset>2546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burası kuzeyde küçük bir kumsal ve haritalarda adı bile yok</Text><BeginOffset>2548</BeginOffset><EndOffset>2607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2580</BeginOffset><EndOffset>2582</EndOffset></Span></Conn>
    <Arg1><Span><Text>Burası kuzeyde küçük bir kumsal</Text><BeginOffset>2548</BeginOffset><EndOffset>2579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haritalarda adı bile yok</Text><BeginOffset>2583</BeginOffset><EndOffset>2607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Burası kuzeyde küçük bir kumsal ve haritalarda adı bile yok</Text><BeginOffset>2548</BeginOffset><EndOffset>2607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gördüğünüz üzere, denize kadar tahta bir yol uzanıyor</Text><BeginOffset>2609</BeginOffset><EndOffset>2662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gördüğünüz üzere, denize kadar tahta bir yol uzanıyor</Text><BeginOffset>2609</BeginOffset><EndOffset>2662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu yaşlı bir balıkçı yapmış, karısı yürüyemez olduğunda</Text><BeginOffset>2664</BeginOffset><EndOffset>2720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olduğunda</Text><BeginOffset>2711</BeginOffset><EndOffset>2720</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu yaşlı bir balıkçı yapmış</Text><BeginOffset>2664</BeginOffset><EndOffset>2692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karısı yürüyemez olduğunda</Text><BeginOffset>2694</BeginOffset><EndOffset>2720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onu yaşlı bir balıkçı yapmış, karısı yürüyemez olduğunda</Text><BeginOffset>2664</BeginOffset><EndOffset>2720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tahtalar eğri ve hiçbir yönetmeliğe uymuyor</Text><BeginOffset>2722</BeginOffset><EndOffset>2765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2736</BeginOffset><EndOffset>2738</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tahtalar eğri</Text><BeginOffset>2722</BeginOffset><EndOffset>2735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir yönetmeliğe uymuyor</Text><BeginOffset>2739</BeginOffset><EndOffset>2765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2767</BeginOffset><EndOffset>2770</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tahtalar eğri ve hiçbir yönetmeliğe uymuyor</Text><BeginOffset>2722</BeginOffset><EndOffset>2765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kazadan beri ilk kez ayaklarımı kendi başıma suya soktum</Text><BeginOffset>2771</BeginOffset><EndOffset>2827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama kazadan beri ilk kez ayaklarımı kendi başıma suya soktum</Text><BeginOffset>2767</BeginOffset><EndOffset>2827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su hatırladığımdan çok daha soğuktu</Text><BeginOffset>2829</BeginOffset><EndOffset>2864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Su hatırladığımdan çok daha soğuktu</Text><BeginOffset>2829</BeginOffset><EndOffset>2864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O adam beni tanımıyordu ve geleceğimden haberi yoktu</Text><BeginOffset>2866</BeginOffset><EndOffset>2918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2890</BeginOffset><EndOffset>2892</EndOffset></Span></Conn>
    <Arg1><Span><Text>O adam beni tanımıyordu</Text><BeginOffset>2866</BeginOffset><EndOffset>2889</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geleceğimden haberi yoktu</Text><BeginOffset>2893</BeginOffset><EndOffset>2918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O adam beni tanımıyordu ve geleceğimden haberi yoktu</Text><BeginOffset>2866</BeginOffset><EndOffset>2918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarın kendi kapınıza gidin ve basamakları sayın</Text><BeginOffset>2920</BeginOffset><EndOffset>2967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2947</BeginOffset><EndOffset>2949</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yarın kendi kapınıza gidin</Text><BeginOffset>2920</BeginOffset><EndOffset>2946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>basamakları sayın</Text><BeginOffset>2950</BeginOffset><EndOffset>2967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yarın kendi kapınıza gidin ve basamakları sayın</Text><BeginOffset>2920</BeginOffset><EndOffset>2967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün size de uğrayabilirim, eğer sayı sıfırsa ve çayınız varsa</Text><BeginOffset>2969</BeginOffset><EndOffset>3034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sıfırsa</Text><BeginOffset>3010</BeginOffset><EndOffset>3017</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir gün size de uğrayabilirim</Text><BeginOffset>2969</BeginOffset><EndOffset>2998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer sayı sıfırsa</Text><BeginOffset>3000</BeginOffset><EndOffset>3017</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3018</BeginOffset><EndOffset>3020</EndOffset></Span></Conn>
    <Arg1><Span><Text>eğer sayı sıfırsa</Text><BeginOffset>3000</BeginOffset><EndOffset>3017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çayınız varsa</Text><BeginOffset>3021</BeginOffset><EndOffset>3034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>3029</BeginOffset><EndOffset>3034</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir gün size de uğrayabilirim</Text><BeginOffset>2969</BeginOffset><EndOffset>2998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer sayı sıfırsa ve çayınız varsa</Text><BeginOffset>3000</BeginOffset><EndOffset>3034</EndOffset></Span></Arg2>
  </Relation>
</Document>
