<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>51</BeginOffset><EndOffset>53</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, yaşadığım şehrin ana caddesi</Text><BeginOffset>18</BeginOffset><EndOffset>50</EndOffset></Span></Arg1>
    <Arg2><Span><Text>temmuzda öğle vakti bomboş</Text><BeginOffset>54</BeginOffset><EndOffset>80</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ve temmuzda öğle vakti bomboş</Text><BeginOffset>51</BeginOffset><EndOffset>80</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asfalt altmış derece ve tek bir ağaç yok</Text><BeginOffset>82</BeginOffset><EndOffset>122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>103</BeginOffset><EndOffset>105</EndOffset></Span></Conn>
    <Arg1><Span><Text>Asfalt altmış derece</Text><BeginOffset>82</BeginOffset><EndOffset>102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir ağaç yok</Text><BeginOffset>106</BeginOffset><EndOffset>122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Asfalt altmış derece ve tek bir ağaç yok</Text><BeginOffset>82</BeginOffset><EndOffset>122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi sağdaki dar sokağa bakın</Text><BeginOffset>124</BeginOffset><EndOffset>154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi sağdaki dar sokağa bakın</Text><BeginOffset>124</BeginOffset><EndOffset>154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orası kalabalık, çünkü gölgede</Text><BeginOffset>156</BeginOffset><EndOffset>186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>173</BeginOffset><EndOffset>178</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orası kalabalık</Text><BeginOffset>156</BeginOffset><EndOffset>171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gölgede</Text><BeginOffset>179</BeginOffset><EndOffset>186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Orası kalabalık, çünkü gölgede</Text><BeginOffset>156</BeginOffset><EndOffset>186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepimiz yolumuzu değiştiriyoruz, güneş tepeye çıktığında</Text><BeginOffset>188</BeginOffset><EndOffset>244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıktığında</Text><BeginOffset>234</BeginOffset><EndOffset>244</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepimiz yolumuzu değiştiriyoruz</Text><BeginOffset>188</BeginOffset><EndOffset>219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>güneş tepeye çıktığında</Text><BeginOffset>221</BeginOffset><EndOffset>244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>246</BeginOffset><EndOffset>249</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepimiz yolumuzu değiştiriyoruz, güneş tepeye çıktığında</Text><BeginOffset>188</BeginOffset><EndOffset>244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şehir planı bunu göstermiyor</Text><BeginOffset>250</BeginOffset><EndOffset>285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ama hiçbir şehir planı bunu göstermiyor</Text><BeginOffset>246</BeginOffset><EndOffset>285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yaz önce öğrencilerimle küçük bir ekip kurduk, gölgenin haritasını çıkarmak için</Text><BeginOffset>287</BeginOffset><EndOffset>370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>366</BeginOffset><EndOffset>370</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç yaz önce öğrencilerimle küçük bir ekip kurduk</Text><BeginOffset>287</BeginOffset><EndOffset>335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gölgenin haritasını çıkarmak</Text><BeginOffset>337</BeginOffset><EndOffset>365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Üç yaz önce öğrencilerimle küçük bir ekip kurduk, gölgenin haritasını çıkarmak için</Text><BeginOffset>287</BeginOffset><EndOffset>370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Amacımız her kaldırımı yürümek ve sıcaklığı kaydetmekti</Text><BeginOffset>372</BeginOffset><EndOffset>427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>403</BeginOffset><EndOffset>405</EndOffset></Span></Conn>
    <Arg1><Span><Text>her kaldırımı yürümek</Text><BeginOffset>381</BeginOffset><EndOffset>402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sıcaklığı kaydetmekti</Text><BeginOffset>406</BeginOffset><EndOffset>427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Amacımız her kaldırımı yürümek ve sıcaklığı kaydetmekti</Text><BeginOffset>372</BeginOffset><EndOffset>427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimizde ucuz termometreler ve tebeşirler vardı</Text><BeginOffset>429</BeginOffset><EndOffset>476</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Elimizde ucuz termometreler ve tebeşirler vardı</Text><BeginOffset>429</BeginOffset><EndOffset>476</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki ay boyunca ölçüp çizdik</Text><BeginOffset>478</BeginOffset><EndOffset>505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ölçüp</Text><BeginOffset>493</BeginOffset><EndOffset>498</EndOffset></Span></Conn>
    <Arg1><Span><Text>çizdik</Text><BeginOffset>499</BeginOffset><EndOffset>505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki ay boyunca ölçüp</Text><BeginOffset>478</BeginOffset><EndOffset>498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İki ay boyunca ölçüp çizdik</Text><BeginOffset>478</BeginOffset><EndOffset>505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fark tahmin ettiğimizden çok daha büyüktü</Text><BeginOffset>507</BeginOffset><EndOffset>548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Fark tahmin ettiğimizden çok daha büyüktü</Text><BeginOffset>507</BeginOffset><EndOffset>548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zengin semtlerde kaldırımların yarısı gölgedeydi, yoksul semtlerde ise bu oran onda birdi</Text><BeginOffset>550</BeginOffset><EndOffset>639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>617</BeginOffset><EndOffset>620</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zengin semtlerde kaldırımların yarısı gölgedeydi</Text><BeginOffset>550</BeginOffset><EndOffset>598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yoksul semtlerde</Text><BeginOffset>600</BeginOffset><EndOffset>616</EndOffset></Span><Span><Text>bu oran onda birdi</Text><BeginOffset>621</BeginOffset><EndOffset>639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>641</BeginOffset><EndOffset>643</EndOffset></Span></Conn>
    <Arg1><Span><Text>yoksul semtlerde ise bu oran onda birdi</Text><BeginOffset>600</BeginOffset><EndOffset>639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en çok yürüyenler oralarda oturuyor</Text><BeginOffset>644</BeginOffset><EndOffset>679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Ve en çok yürüyenler oralarda oturuyor</Text><BeginOffset>641</BeginOffset><EndOffset>679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer yaşlıysanız ve arabanız yoksa, eczaneye gitmek gerçek bir tehlike</Text><BeginOffset>681</BeginOffset><EndOffset>751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yaşlıysanız</Text><BeginOffset>686</BeginOffset><EndOffset>697</EndOffset></Span></Conn>
    <Arg1><Span><Text>eczaneye gitmek gerçek bir tehlike</Text><BeginOffset>717</BeginOffset><EndOffset>751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer yaşlıysanız</Text><BeginOffset>681</BeginOffset><EndOffset>697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>698</BeginOffset><EndOffset>700</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer yaşlıysanız</Text><BeginOffset>681</BeginOffset><EndOffset>697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arabanız yoksa</Text><BeginOffset>701</BeginOffset><EndOffset>715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>710</BeginOffset><EndOffset>715</EndOffset></Span></Conn>
    <Arg1><Span><Text>eczaneye gitmek gerçek bir tehlike</Text><BeginOffset>717</BeginOffset><EndOffset>751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer yaşlıysanız ve arabanız yoksa</Text><BeginOffset>681</BeginOffset><EndOffset>715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer yaşlıysanız ve arabanız yoksa, eczaneye gitmek gerçek bir tehlike</Text><BeginOffset>681</BeginOffset><EndOffset>751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki çözüm ne</Text><BeginOffset>753</BeginOffset><EndOffset>766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>764</BeginOffset><EndOffset>766</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağaç harika ama yirmi yılda büyüyor. Bizim o kadar vaktimiz yoktu. Bu yüzden limandan eski yelkenleri topladık ve balkonların arasına gerdik</Text><BeginOffset>777</BeginOffset><EndOffset>917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki çözüm ne</Text><BeginOffset>753</BeginOffset><EndOffset>766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>789</BeginOffset><EndOffset>792</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağaç harika</Text><BeginOffset>777</BeginOffset><EndOffset>788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi yılda büyüyor</Text><BeginOffset>793</BeginOffset><EndOffset>812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>ama yirmi yılda büyüyor</Text><BeginOffset>789</BeginOffset><EndOffset>812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim o kadar vaktimiz yoktu</Text><BeginOffset>814</BeginOffset><EndOffset>842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>844</BeginOffset><EndOffset>853</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim o kadar vaktimiz yoktu</Text><BeginOffset>814</BeginOffset><EndOffset>842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>limandan eski yelkenleri topladık ve balkonların arasına gerdik</Text><BeginOffset>854</BeginOffset><EndOffset>917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>888</BeginOffset><EndOffset>890</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden limandan eski yelkenleri topladık</Text><BeginOffset>844</BeginOffset><EndOffset>887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>balkonların arasına gerdik</Text><BeginOffset>891</BeginOffset><EndOffset>917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden limandan eski yelkenleri topladık ve balkonların arasına gerdik</Text><BeginOffset>844</BeginOffset><EndOffset>917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kumaş hafif ve kışın kolayca sökülüyor</Text><BeginOffset>919</BeginOffset><EndOffset>957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>931</BeginOffset><EndOffset>933</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kumaş hafif</Text><BeginOffset>919</BeginOffset><EndOffset>930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kışın kolayca sökülüyor</Text><BeginOffset>934</BeginOffset><EndOffset>957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>964</BeginOffset><EndOffset>966</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kumaş hafif ve kışın kolayca sökülüyor</Text><BeginOffset>919</BeginOffset><EndOffset>957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asma</Text><BeginOffset>959</BeginOffset><EndOffset>963</EndOffset></Span><Span><Text>işe yarıyor, sokak yelken için uygun değilse</Text><BeginOffset>967</BeginOffset><EndOffset>1011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>1004</BeginOffset><EndOffset>1011</EndOffset></Span></Conn>
    <Arg1><Span><Text>Asma da işe yarıyor</Text><BeginOffset>959</BeginOffset><EndOffset>978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sokak yelken için uygun değilse</Text><BeginOffset>980</BeginOffset><EndOffset>1011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Asma da işe yarıyor, sokak yelken için uygun değilse</Text><BeginOffset>959</BeginOffset><EndOffset>1011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şurada, kendi kendine tırmanan ve eylülde üzüm veren bir çatı görüyorsunuz</Text><BeginOffset>1013</BeginOffset><EndOffset>1087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1044</BeginOffset><EndOffset>1046</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi kendine tırmanan</Text><BeginOffset>1021</BeginOffset><EndOffset>1043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eylülde üzüm veren</Text><BeginOffset>1047</BeginOffset><EndOffset>1065</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şurada, kendi kendine tırmanan ve eylülde üzüm veren bir çatı görüyorsunuz</Text><BeginOffset>1013</BeginOffset><EndOffset>1087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bakımını mahalleli üstlendi, üzümler onlara kaldığı için</Text><BeginOffset>1089</BeginOffset><EndOffset>1145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1141</BeginOffset><EndOffset>1145</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bakımını mahalleli üstlendi</Text><BeginOffset>1089</BeginOffset><EndOffset>1116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üzümler onlara kaldığı</Text><BeginOffset>1118</BeginOffset><EndOffset>1140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bakımını mahalleli üstlendi, üzümler onlara kaldığı için</Text><BeginOffset>1089</BeginOffset><EndOffset>1145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hatalar yaptık ve bazıları epey utanç vericiydi</Text><BeginOffset>1156</BeginOffset><EndOffset>1203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1171</BeginOffset><EndOffset>1173</EndOffset></Span></Conn>
    <Arg1><Span><Text>hatalar yaptık</Text><BeginOffset>1156</BeginOffset><EndOffset>1170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazıları epey utanç vericiydi</Text><BeginOffset>1174</BeginOffset><EndOffset>1203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>hatalar yaptık ve bazıları epey utanç vericiydi</Text><BeginOffset>1156</BeginOffset><EndOffset>1203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yelkeni fazla alçağa astık</Text><BeginOffset>1205</BeginOffset><EndOffset>1235</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İlk yelkeni fazla alçağa astık</Text><BeginOffset>1205</BeginOffset><EndOffset>1235</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokak eskisinden daha sıcak oldu, hava kumaşın altında sıkıştığı için</Text><BeginOffset>1237</BeginOffset><EndOffset>1306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1302</BeginOffset><EndOffset>1306</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sokak eskisinden daha sıcak oldu</Text><BeginOffset>1237</BeginOffset><EndOffset>1269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hava kumaşın altında sıkıştığı</Text><BeginOffset>1271</BeginOffset><EndOffset>1301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sokak eskisinden daha sıcak oldu, hava kumaşın altında sıkıştığı için</Text><BeginOffset>1237</BeginOffset><EndOffset>1306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlı bir terzi dükkânından çıkıp baktı</Text><BeginOffset>1308</BeginOffset><EndOffset>1347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkıp</Text><BeginOffset>1336</BeginOffset><EndOffset>1341</EndOffset></Span></Conn>
    <Arg1><Span><Text>baktı</Text><BeginOffset>1342</BeginOffset><EndOffset>1347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dükkânından çıkıp</Text><BeginOffset>1324</BeginOffset><EndOffset>1341</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yaşlı bir terzi dükkânından çıkıp baktı</Text><BeginOffset>1308</BeginOffset><EndOffset>1347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize kumaşı şeritlere bölmemizi ve aralarda boşluk bırakmamızı önerdi</Text><BeginOffset>1349</BeginOffset><EndOffset>1418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1381</BeginOffset><EndOffset>1383</EndOffset></Span></Conn>
    <Arg1><Span><Text>kumaşı şeritlere bölmemizi</Text><BeginOffset>1354</BeginOffset><EndOffset>1380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aralarda boşluk bırakmamızı</Text><BeginOffset>1384</BeginOffset><EndOffset>1411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bize kumaşı şeritlere bölmemizi ve aralarda boşluk bırakmamızı önerdi</Text><BeginOffset>1349</BeginOffset><EndOffset>1418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi güneyli ve çocukluğu kapalı çarşılarda geçmiş</Text><BeginOffset>1420</BeginOffset><EndOffset>1473</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1436</BeginOffset><EndOffset>1438</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi güneyli</Text><BeginOffset>1420</BeginOffset><EndOffset>1435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocukluğu kapalı çarşılarda geçmiş</Text><BeginOffset>1439</BeginOffset><EndOffset>1473</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi güneyli ve çocukluğu kapalı çarşılarda geçmiş</Text><BeginOffset>1420</BeginOffset><EndOffset>1473</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dediğini yaptık ve sıcaklık bir saatte beş derece düştü</Text><BeginOffset>1475</BeginOffset><EndOffset>1530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1491</BeginOffset><EndOffset>1493</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dediğini yaptık</Text><BeginOffset>1475</BeginOffset><EndOffset>1490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sıcaklık bir saatte beş derece düştü</Text><BeginOffset>1494</BeginOffset><EndOffset>1530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dediğini yaptık ve sıcaklık bir saatte beş derece düştü</Text><BeginOffset>1475</BeginOffset><EndOffset>1530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekten de, bu konuda icat edilecek pek bir şey yok</Text><BeginOffset>1532</BeginOffset><EndOffset>1585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gerçekten de, bu konuda icat edilecek pek bir şey yok</Text><BeginOffset>1532</BeginOffset><EndOffset>1585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedelerimiz revaklar ve avlular yapıyorlardı, henüz kimse klimayı duymamışken</Text><BeginOffset>1587</BeginOffset><EndOffset>1664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>duymamışken</Text><BeginOffset>1653</BeginOffset><EndOffset>1664</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dedelerimiz revaklar ve avlular yapıyorlardı</Text><BeginOffset>1587</BeginOffset><EndOffset>1631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>henüz kimse klimayı duymamışken</Text><BeginOffset>1633</BeginOffset><EndOffset>1664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1670</BeginOffset><EndOffset>1673</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dedelerimiz revaklar ve avlular yapıyorlardı, henüz kimse klimayı duymamışken</Text><BeginOffset>1587</BeginOffset><EndOffset>1664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>1666</BeginOffset><EndOffset>1669</EndOffset></Span><Span><Text>sokakları genişlettik, arabalara yer açmak için</Text><BeginOffset>1674</BeginOffset><EndOffset>1721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1717</BeginOffset><EndOffset>1721</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz ise sokakları genişlettik</Text><BeginOffset>1666</BeginOffset><EndOffset>1695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arabalara yer açmak</Text><BeginOffset>1697</BeginOffset><EndOffset>1716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biz ise sokakları genişlettik, arabalara yer açmak için</Text><BeginOffset>1666</BeginOffset><EndOffset>1721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Klima cazip bir çözüm ama içerideki sıcağı kaldırıma üflüyor</Text><BeginOffset>1723</BeginOffset><EndOffset>1783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1745</BeginOffset><EndOffset>1748</EndOffset></Span></Conn>
    <Arg1><Span><Text>Klima cazip bir çözüm</Text><BeginOffset>1723</BeginOffset><EndOffset>1744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içerideki sıcağı kaldırıma üflüyor</Text><BeginOffset>1749</BeginOffset><EndOffset>1783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ama içerideki sıcağı kaldırıma üflüyor</Text><BeginOffset>1745</BeginOffset><EndOffset>1783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bedelini siz ödüyorsunuz, o kaldırım sizin iş yerinizse</Text><BeginOffset>1785</BeginOffset><EndOffset>1840</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yerinizse</Text><BeginOffset>1831</BeginOffset><EndOffset>1840</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bedelini siz ödüyorsunuz</Text><BeginOffset>1785</BeginOffset><EndOffset>1809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o kaldırım sizin iş yerinizse</Text><BeginOffset>1811</BeginOffset><EndOffset>1840</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bedelini siz ödüyorsunuz, o kaldırım sizin iş yerinizse</Text><BeginOffset>1785</BeginOffset><EndOffset>1840</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zaman, bir de şu durağa bakalım</Text><BeginOffset>1842</BeginOffset><EndOffset>1875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O zaman, bir de şu durağa bakalım</Text><BeginOffset>1842</BeginOffset><EndOffset>1875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu ödüllü bir tasarım ve tamamen camdan yapılmış</Text><BeginOffset>1877</BeginOffset><EndOffset>1925</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1899</BeginOffset><EndOffset>1901</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu ödüllü bir tasarım</Text><BeginOffset>1877</BeginOffset><EndOffset>1898</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tamamen camdan yapılmış</Text><BeginOffset>1902</BeginOffset><EndOffset>1925</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bu ödüllü bir tasarım ve tamamen camdan yapılmış</Text><BeginOffset>1877</BeginOffset><EndOffset>1925</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göreceğiniz üzere, içinde kimse yok</Text><BeginOffset>1927</BeginOffset><EndOffset>1962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Göreceğiniz üzere, içinde kimse yok</Text><BeginOffset>1927</BeginOffset><EndOffset>1962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolcular arkadaki elektrik direğinin gölgesinde tek sıra halinde bekliyor</Text><BeginOffset>1964</BeginOffset><EndOffset>2037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2039</BeginOffset><EndOffset>2041</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yolcular arkadaki elektrik direğinin gölgesinde tek sıra halinde bekliyor</Text><BeginOffset>1964</BeginOffset><EndOffset>2037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sıra yavaşça dönüyor, güneş ilerledikçe</Text><BeginOffset>2042</BeginOffset><EndOffset>2081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ilerledikçe</Text><BeginOffset>2070</BeginOffset><EndOffset>2081</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve sıra yavaşça dönüyor</Text><BeginOffset>2039</BeginOffset><EndOffset>2062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>güneş ilerledikçe</Text><BeginOffset>2064</BeginOffset><EndOffset>2081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Yolcular arkadaki elektrik direğinin gölgesinde tek sıra halinde bekliyor. Ve sıra yavaşça dönüyor, güneş ilerledikçe</Text><BeginOffset>1964</BeginOffset><EndOffset>2081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acayip bir manzara, insanlardan yapılmış bir güneş saati</Text><BeginOffset>2083</BeginOffset><EndOffset>2139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Acayip bir manzara, insanlardan yapılmış bir güneş saati</Text><BeginOffset>2083</BeginOffset><EndOffset>2139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğrafı belediye başkanına götürdüm ve ona tek bir şey söyledim: "Ceketinizi giyin ve orada on dakika bekleyin</Text><BeginOffset>2141</BeginOffset><EndOffset>2256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2182</BeginOffset><EndOffset>2184</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu fotoğrafı belediye başkanına götürdüm</Text><BeginOffset>2141</BeginOffset><EndOffset>2181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona tek bir şey söyledim</Text><BeginOffset>2185</BeginOffset><EndOffset>2209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2229</BeginOffset><EndOffset>2231</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ceketinizi giyin</Text><BeginOffset>2212</BeginOffset><EndOffset>2228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada on dakika bekleyin</Text><BeginOffset>2232</BeginOffset><EndOffset>2256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve ona tek bir şey söyledim: "Ceketinizi giyin ve orada on dakika bekleyin</Text><BeginOffset>2182</BeginOffset><EndOffset>2256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kabul edeceğinden pek umutlu değildim</Text><BeginOffset>2259</BeginOffset><EndOffset>2296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2298</BeginOffset><EndOffset>2301</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kabul edeceğinden pek umutlu değildim</Text><BeginOffset>2259</BeginOffset><EndOffset>2296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geldi ve altı dakika dayandı</Text><BeginOffset>2302</BeginOffset><EndOffset>2330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2308</BeginOffset><EndOffset>2310</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama geldi</Text><BeginOffset>2298</BeginOffset><EndOffset>2307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı dakika dayandı</Text><BeginOffset>2311</BeginOffset><EndOffset>2330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Ama geldi ve altı dakika dayandı</Text><BeginOffset>2298</BeginOffset><EndOffset>2330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi yeni bir yönetmeliğimiz var</Text><BeginOffset>2332</BeginOffset><EndOffset>2365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi yeni bir yönetmeliğimiz var</Text><BeginOffset>2332</BeginOffset><EndOffset>2365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir durak onay alamıyor, eğer çatısı saydamsa veya bankı öğleden sonra güneş görüyorsa</Text><BeginOffset>2367</BeginOffset><EndOffset>2453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>saydamsa</Text><BeginOffset>2404</BeginOffset><EndOffset>2412</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir durak onay alamıyor</Text><BeginOffset>2367</BeginOffset><EndOffset>2390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer çatısı saydamsa</Text><BeginOffset>2392</BeginOffset><EndOffset>2412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2413</BeginOffset><EndOffset>2417</EndOffset></Span></Conn>
    <Arg1><Span><Text>eğer çatısı saydamsa</Text><BeginOffset>2392</BeginOffset><EndOffset>2412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bankı öğleden sonra güneş görüyorsa</Text><BeginOffset>2418</BeginOffset><EndOffset>2453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>görüyorsa</Text><BeginOffset>2444</BeginOffset><EndOffset>2453</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir durak onay alamıyor</Text><BeginOffset>2367</BeginOffset><EndOffset>2390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer çatısı saydamsa veya bankı öğleden sonra güneş görüyorsa</Text><BeginOffset>2392</BeginOffset><EndOffset>2453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2470</BeginOffset><EndOffset>2472</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir durak onay alamıyor, eğer çatısı saydamsa veya bankı öğleden sonra güneş görüyorsa</Text><BeginOffset>2367</BeginOffset><EndOffset>2453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski durakları</Text><BeginOffset>2455</BeginOffset><EndOffset>2469</EndOffset></Span><Span><Text>sarmaşıkla kaplıyoruz</Text><BeginOffset>2473</BeginOffset><EndOffset>2494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Eski durakları da sarmaşıkla kaplıyoruz</Text><BeginOffset>2455</BeginOffset><EndOffset>2494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuzu okul önünde olmak üzere doksan tanesi bitti</Text><BeginOffset>2496</BeginOffset><EndOffset>2545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Otuzu okul önünde olmak üzere doksan tanesi bitti</Text><BeginOffset>2496</BeginOffset><EndOffset>2545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu ucuz bir iş ve bir hafta sonunda tamamlanıyor</Text><BeginOffset>2547</BeginOffset><EndOffset>2595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2562</BeginOffset><EndOffset>2564</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu ucuz bir iş</Text><BeginOffset>2547</BeginOffset><EndOffset>2561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir hafta sonunda tamamlanıyor</Text><BeginOffset>2565</BeginOffset><EndOffset>2595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu ucuz bir iş ve bir hafta sonunda tamamlanıyor</Text><BeginOffset>2547</BeginOffset><EndOffset>2595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün daha serin ve daha canlı on iki sokağa sahip bir mahallemiz var</Text><BeginOffset>2597</BeginOffset><EndOffset>2666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bugün daha serin ve daha canlı on iki sokağa sahip bir mahallemiz var</Text><BeginOffset>2597</BeginOffset><EndOffset>2666</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dükkânlar öğlen açık ve çocuklar dışarıda</Text><BeginOffset>2668</BeginOffset><EndOffset>2709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2689</BeginOffset><EndOffset>2691</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dükkânlar öğlen açık</Text><BeginOffset>2668</BeginOffset><EndOffset>2688</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuklar dışarıda</Text><BeginOffset>2692</BeginOffset><EndOffset>2709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Dükkânlar öğlen açık ve çocuklar dışarıda</Text><BeginOffset>2668</BeginOffset><EndOffset>2709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar durup konuşuyorlar, pazardan dönerken</Text><BeginOffset>2711</BeginOffset><EndOffset>2757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>durup</Text><BeginOffset>2720</BeginOffset><EndOffset>2725</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuşuyorlar</Text><BeginOffset>2726</BeginOffset><EndOffset>2738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>durup</Text><BeginOffset>2720</BeginOffset><EndOffset>2725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dönerken</Text><BeginOffset>2749</BeginOffset><EndOffset>2757</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar durup konuşuyorlar</Text><BeginOffset>2711</BeginOffset><EndOffset>2738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pazardan dönerken</Text><BeginOffset>2740</BeginOffset><EndOffset>2757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İnsanlar durup konuşuyorlar, pazardan dönerken</Text><BeginOffset>2711</BeginOffset><EndOffset>2757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, bunu ben de beklemiyordum</Text><BeginOffset>2759</BeginOffset><EndOffset>2790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani, bunu ben de beklemiyordum</Text><BeginOffset>2759</BeginOffset><EndOffset>2790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önümüzdeki yazların daha sıcak olacağından kimsenin kuşkusu yok</Text><BeginOffset>2792</BeginOffset><EndOffset>2855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Önümüzdeki yazların daha sıcak olacağından kimsenin kuşkusu yok</Text><BeginOffset>2792</BeginOffset><EndOffset>2855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düşünüyorum ki gölge de su gibi bir kamu hizmeti sayılmalı</Text><BeginOffset>2857</BeginOffset><EndOffset>2915</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="öyleyse">
    <Conn/>
    <Arg1><Span><Text>Düşünüyorum ki gölge de su gibi bir kamu hizmeti sayılmalı</Text><BeginOffset>2857</BeginOffset><EndOffset>2915</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi sokağınıza çıkın ve ağaçları sayın</Text><BeginOffset>2917</BeginOffset><EndOffset>2957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2940</BeginOffset><EndOffset>2942</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendi sokağınıza çıkın</Text><BeginOffset>2917</BeginOffset><EndOffset>2939</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağaçları sayın</Text><BeginOffset>2943</BeginOffset><EndOffset>2957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kendi sokağınıza çıkın ve ağaçları sayın</Text><BeginOffset>2917</BeginOffset><EndOffset>2957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize yazın, sonuç hoşunuza gitmezse</Text><BeginOffset>2959</BeginOffset><EndOffset>2994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gitmezse</Text><BeginOffset>2986</BeginOffset><EndOffset>2994</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bize yazın</Text><BeginOffset>2959</BeginOffset><EndOffset>2969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuç hoşunuza gitmezse</Text><BeginOffset>2971</BeginOffset><EndOffset>2994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bize yazın, sonuç hoşunuza gitmezse</Text><BeginOffset>2959</BeginOffset><EndOffset>2994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Depomuzda hâlâ çok yelken var</Text><BeginOffset>2996</BeginOffset><EndOffset>3025</EndOffset></Span></Arg2>
  </Relation>
</Document>
